import { accept, type Outcome } from '../../core/refusal.js';
import { deny } from '../../protocol/errors.js';
import type { PlayerId } from '../../protocol/table.js';
import { seatRefusalWords } from '../../protocol/words.js';
import type { Draft } from '../table/draft.js';
import type { Player, TableState } from '../table/state.js';

/** The players whose tokens came with a request. */
export type Caller = readonly Player[];

export const HOST_ONLY = deny('forbidden', seatRefusalWords.hostOnly());
export const SEATED_ONLY = deny('unauthorised', seatRefusalWords.seatedOnly());

export function includes(caller: Caller, id: PlayerId | null): boolean {
  return caller.some((player) => player.id === id);
}

export function findPlayer(state: TableState, id: PlayerId): Outcome<Player> {
  const player = state.players.find((candidate) => candidate.id === id);
  return player ? accept(player) : deny('conflict', seatRefusalWords.gone());
}

export function findPerson(draft: Draft, id: PlayerId): Outcome<Player> {
  const found = findPlayer(draft.state, id);
  return found.ok && found.value.bot
    ? deny('conflict', seatRefusalWords.isBot({ name: draft.nameOf(found.value) }))
    : found;
}

export function findOwn(caller: Caller, id: PlayerId): Outcome<Player> {
  const player = caller.find((candidate) => candidate.id === id);
  return player ? accept(player) : deny('forbidden', seatRefusalWords.notYours());
}
