import { accept, type Outcome } from '../../core/refusal.js';
import { deny } from '../../protocol/errors.js';
import type { PlayerId } from '../../protocol/table.js';
import type { Player, TableState } from '../table/state.js';

/** The players whose tokens came with a request. */
export type Caller = readonly Player[];

export const HOST_ONLY = deny('forbidden', 'Only the host can do that.');
export const SEATED_ONLY = deny('unauthorised', 'Only someone with a seat at this table can do that.');

export function includes(caller: Caller, id: PlayerId | null): boolean {
  return caller.some((player) => player.id === id);
}

export function findPlayer(state: TableState, id: PlayerId): Outcome<Player> {
  const player = state.players.find((candidate) => candidate.id === id);
  return player ? accept(player) : deny('conflict', 'That player is no longer at the table.');
}

export function findPerson(state: TableState, id: PlayerId): Outcome<Player> {
  const found = findPlayer(state, id);
  return found.ok && found.value.bot ? deny('conflict', `${found.value.name} is a bot.`) : found;
}

export function findOwn(caller: Caller, id: PlayerId): Outcome<Player> {
  const player = caller.find((candidate) => candidate.id === id);
  return player ? accept(player) : deny('forbidden', 'That seat is not yours.');
}
