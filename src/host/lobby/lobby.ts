import { allDifferent } from '../../core/lists.js';
import { accept, type Outcome } from '../../core/refusal.js';
import { seatLimits } from '../../edition/edition.js';
import { deny } from '../../protocol/errors.js';
import type { NewPlayer, Ticket } from '../../protocol/messages.js';
import type { PlayerId } from '../../protocol/table.js';
import { usualRules } from '../../protocol/table.js';
import { type Caller, findPlayer, HOST_ONLY, includes } from '../seats/authority.js';
import { replaceHost } from '../seats/host-role.js';
import { DONE, type Draft } from '../table/draft.js';
import type { Player } from '../table/state.js';
import type { KnownEdition } from './editions.js';
import { addPlayer, editPlayer, reseat } from './seating.js';

function checkName({ state }: Draft, name: string | undefined, own?: PlayerId): Outcome<null> {
  const namesake = state.players.find((other) => other.id !== own && other.name.toLowerCase() === name?.toLowerCase());
  return namesake ? deny('conflict', `There is already a ${namesake.name} at this table. Choose another name.`) : DONE;
}

function findManaged({ state }: Draft, caller: Caller, id: PlayerId): Outcome<Player> {
  return includes(caller, id) || includes(caller, state.host) ? findPlayer(state, id) : HOST_ONLY;
}

export function join(draft: Draft, wanted: NewPlayer): Outcome<Ticket | null> {
  const named = checkName(draft, wanted.name);
  return named.ok ? addPlayer(draft, wanted) : named;
}

export function edit(draft: Draft, caller: Caller, id: PlayerId, edits: NewPlayer): Outcome<null> {
  const player = findManaged(draft, caller, id);
  if (!player.ok) return player;
  const named = checkName(draft, edits.name, id);
  return named.ok ? editPlayer(draft, player.value, edits) : named;
}

export function remove(draft: Draft, caller: Caller, id: PlayerId): Outcome<null> {
  const player = findManaged(draft, caller, id);
  if (!player.ok) return player;
  const { players, settings, host } = draft.state;
  const { name, bot } = player.value;
  draft.set({ players: players.filter((other) => other.id !== id) });
  if (settings.first === id) draft.set({ settings: { ...settings, first: null } });
  if (!bot) draft.say(includes(caller, id) ? `${name} has left.` : `The host has removed ${name}.`);
  if (host === id) replaceHost(draft);
  return DONE;
}

export function order(draft: Draft, ids: readonly PlayerId[]): Outcome<null> {
  const { players } = draft.state;
  const ordered = ids.flatMap((id) => players.filter((player) => player.id === id));
  if (!allDifferent(ids) || ordered.length !== players.length || ids.length !== players.length) {
    return deny('conflict', 'The players have just changed. Order the seats again.');
  }
  draft.set({ players: ordered });
  return accept(null);
}

export function changeEdition(draft: Draft, { id, edition }: KnownEdition): Outcome<null> {
  const { players, settings } = draft.state;
  const { max } = seatLimits(edition);
  if (players.length > max) return deny('conflict', `That edition seats only ${max}. Remove someone first.`);
  const rules = edition.game === draft.edition.game ? settings.rules : usualRules(edition.game);
  draft.edition = edition;
  draft.set({ editionId: id, players: reseat(players, edition), settings: { ...settings, rules, weapons: [] } });
  return DONE;
}
