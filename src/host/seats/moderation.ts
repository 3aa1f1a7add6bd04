import type { Outcome } from '../../core/refusal.js';
import { announcementWords } from '../../protocol/chat-words.js';
import { deny } from '../../protocol/errors.js';
import type { PlayerId } from '../../protocol/table.js';
import { seatRefusalWords } from '../../protocol/words.js';
import { DONE, type Draft } from '../table/draft.js';
import type { Player } from '../table/state.js';
import { type Caller, findOwn, findPerson, HOST_ONLY, includes } from './authority.js';

function findGuest(draft: Draft, caller: Caller, id: PlayerId): Outcome<Player> {
  if (!includes(caller, draft.state.host)) return HOST_ONLY;
  return includes(caller, id) ? deny('conflict', seatRefusalWords.notYourself()) : findPerson(draft, id);
}

export function chat(draft: Draft, caller: Caller, id: PlayerId, text: string): Outcome<null> {
  const own = findOwn(caller, id);
  if (!own.ok) return own;
  // Otherwise a muted guest could add another name to their device, and write as that.
  if (caller.some(({ muted }) => muted)) return deny('forbidden', seatRefusalWords.muted());
  draft.say({ from: { player: id, name: own.value.name }, text });
  return DONE;
}

export function mute(draft: Draft, caller: Caller, id: PlayerId, muted: boolean): Outcome<null> {
  const guest = findGuest(draft, caller, id);
  if (!guest.ok) return guest;
  if (muted === (guest.value.muted ?? false)) return DONE;
  draft.setPlayer(id, { muted });
  draft.announce(announcementWords[muted ? 'muted' : 'unmuted']({ name: draft.nameOf(guest.value) }));
  return DONE;
}

/** Removes a guest once the cards are dealt. The game needs their seat, so a bot plays it. */
export function expel(draft: Draft, caller: Caller, id: PlayerId): Outcome<null> {
  const guest = findGuest(draft, caller, id);
  if (!guest.ok) return guest;
  const { stage, next, claim } = draft.state;
  const name = draft.nameOf(guest.value);
  if (next !== null) return deny('conflict', seatRefusalWords.removeFromRematch({ name }));
  if (guest.value.removed) return DONE;
  draft.setPlayer(id, { tokenHash: null, removed: true, pushTo: [], ...(stage === 'playing' && { control: 'bot' }) });
  if (claim?.by === id) draft.set({ claim: null });
  draft.announce(announcementWords.removed({ name }));
  return DONE;
}
