import { allDifferent } from '../../core/lists.js';
import { accept, type Outcome } from '../../core/refusal.js';
import { seatLimits } from '../../edition/edition.js';
import { TRAITS } from '../../games/registries/traits.js';
import { announcementWords } from '../../protocol/chat-words.js';
import { deny } from '../../protocol/errors.js';
import type { NewPlayer, Ticket } from '../../protocol/messages.js';
import type { PlayerId } from '../../protocol/table.js';
import { lobbyRefusalWords } from '../../protocol/words.js';
import { type Caller, findPlayer, HOST_ONLY, includes } from '../seats/authority.js';
import { replaceHost } from '../seats/host-role.js';
import { DONE, type Draft } from '../table/draft.js';
import type { Player } from '../table/state.js';
import type { KnownEdition } from './editions.js';
import { addPlayer, editPlayer, type Newcomer, reseat } from './seating.js';

function checkName({ state }: Draft, name: string | undefined, own?: PlayerId): Outcome<null> {
  const namesake = state.players.find((other) => other.id !== own && other.name.toLowerCase() === name?.toLowerCase());
  return namesake ? deny('conflict', lobbyRefusalWords.nameTaken({ name: namesake.name })) : DONE;
}

function findManaged({ state }: Draft, caller: Caller, id: PlayerId): Outcome<Player> {
  return includes(caller, id) || includes(caller, state.host) ? findPlayer(state, id) : HOST_ONLY;
}

export function join(draft: Draft, wanted: Newcomer): Outcome<Ticket | null> {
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
  const name = draft.nameOf(player.value);
  draft.set({ players: players.filter((other) => other.id !== id) });
  if (draft.state.claim?.by === id) draft.set({ claim: null });
  if (settings.first === id) draft.set({ settings: { ...settings, first: null } });
  if (!player.value.bot)
    draft.announce(includes(caller, id) ? announcementWords.left({ name }) : announcementWords.removed({ name }));
  if (host === id) replaceHost(draft);
  return DONE;
}

export function order(draft: Draft, ids: readonly PlayerId[]): Outcome<null> {
  const { players } = draft.state;
  const ordered = ids.flatMap((id) => players.filter((player) => player.id === id));
  if (!allDifferent(ids) || ordered.length !== players.length || ids.length !== players.length) {
    return deny('conflict', lobbyRefusalWords.playersChanged());
  }
  draft.set({ players: ordered });
  return accept(null);
}

export function changeEdition(draft: Draft, { id, edition }: KnownEdition): Outcome<null> {
  const { players, settings } = draft.state;
  const { max } = seatLimits(edition);
  if (players.length > max) return deny('conflict', lobbyRefusalWords.editionTooSmall({ max }));
  const rules = edition.game === draft.edition.game ? settings.rules : TRAITS[edition.game].usualRules;
  draft.edition = edition;
  draft.set({ editionId: id, players: reseat(players, edition), settings: { ...settings, rules, weapons: [] } });
  return DONE;
}
