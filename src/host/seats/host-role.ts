import { at } from '../../core/lists.js';
import type { Outcome } from '../../core/refusal.js';
import { announcementWords } from '../../protocol/chat-words.js';
import { deny } from '../../protocol/errors.js';
import { warningMs } from '../../protocol/slow.js';
import type { PlayerId } from '../../protocol/table.js';
import { seatRefusalWords } from '../../protocol/words.js';
import { DONE, type Draft } from '../table/draft.js';
import { isPresent, type Player, people, type TableState } from '../table/state.js';
import { type Caller, findPerson, includes } from './authority.js';

/** Long enough to reload the page, or to paste the link into a message. */
export const HOST_GRACE_MS = 15_000;

function candidates(state: TableState): Player[] {
  return people(state).filter(({ program, removed }) => !program && !removed);
}

function appoint(draft: Draft, player: Player): void {
  draft.set({ host: player.id, claim: null });
  if (player.muted) draft.setPlayer(player.id, { muted: false });
  draft.announce(announcementWords.newHost({ name: draft.nameOf(player) }));
}

/** The host is away, and someone else is here. At a slow table, being away is usual. */
export function lacksHost(state: TableState): boolean {
  if (state.settings.slow) return false;
  const here = candidates(state).filter((player) => isPresent(state, player));
  return state.host !== null && state.next === null && here.length > 0 && !here.some(({ id }) => id === state.host);
}

export function replaceHost(draft: Draft): void {
  const all = candidates(draft.state);
  const heir = all.find((player) => isPresent(draft.state, player)) ?? all[0];
  if (heir) appoint(draft, heir);
  else draft.set({ host: null, claim: null });
}

export function makeHost(draft: Draft, id: PlayerId): Outcome<null> {
  const person = findPerson(draft, id);
  if (!person.ok) return person;
  const name = draft.nameOf(person.value);
  if (person.value.program) return deny('conflict', seatRefusalWords.isProgram({ name }));
  if (person.value.removed) return deny('conflict', seatRefusalWords.wasRemoved({ name }));
  if (id !== draft.state.host) appoint(draft, person.value);
  else if (draft.state.claim) {
    draft.set({ claim: null });
    draft.announce(announcementWords.staysHost({ name }));
  }
  return DONE;
}

/** The way on when the host is connected but silent. */
export function claimHost(draft: Draft, caller: Caller): Outcome<null> {
  const { kind, host, claim } = draft.state;
  const claimant = at(caller, 0);
  const name = draft.nameOf(claimant);
  if (kind === 'script') return deny('forbidden', seatRefusalWords.noTakeovers());
  if (claimant.program) return deny('conflict', seatRefusalWords.isProgram({ name }));
  if (claim || includes(caller, host)) return DONE;
  draft.set({ claim: { by: claimant.id, at: draft.now } });
  draft.announce(announcementWords.claimsHost({ name }));
  return DONE;
}

export function claimIsDue({ claim, settings }: TableState, now: number): boolean {
  return !!claim && now - claim.at >= warningMs(settings);
}

export function grantClaim(draft: Draft): void {
  const claimant = candidates(draft.state).find(({ id }) => id === draft.state.claim?.by);
  if (claimant) appoint(draft, claimant);
  else draft.set({ claim: null });
}
