import type { Outcome } from '../../core/refusal.js';
import { announcementWords } from '../../protocol/chat-words.js';
import type { PlayerId } from '../../protocol/table.js';
import { DONE, type Draft } from '../table/draft.js';
import { isPresent, type Player, people, type TableState } from '../table/state.js';
import { findPerson } from './authority.js';

/** Long enough to reload the page, or to paste the link into a message. */
export const HOST_GRACE_MS = 15_000;

function appoint(draft: Draft, player: Player): void {
  draft.set({ host: player.id });
  draft.announce(announcementWords.newHost({ name: draft.nameOf(player) }));
}

/** The host is away, and someone else is here. */
export function lacksHost(state: TableState): boolean {
  const here = people(state).filter((player) => isPresent(state, player));
  return state.host !== null && state.next === null && here.length > 0 && !here.some(({ id }) => id === state.host);
}

export function replaceHost(draft: Draft): void {
  const candidates = people(draft.state);
  const heir = candidates.find((player) => isPresent(draft.state, player)) ?? candidates[0];
  if (heir) appoint(draft, heir);
  else draft.set({ host: null });
}

export function makeHost(draft: Draft, id: PlayerId): Outcome<null> {
  const person = findPerson(draft, id);
  if (!person.ok) return person;
  if (id !== draft.state.host) appoint(draft, person.value);
  return DONE;
}
