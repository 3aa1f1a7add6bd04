import type { Seat } from '../../core/game.js';
import { at, range } from '../../core/lists.js';
import { accept, type Outcome } from '../../core/refusal.js';
import { seatLimits } from '../../edition/edition.js';
import { foldName } from '../../formats/names.js';
import { deny } from '../../protocol/errors.js';
import type { Ticket } from '../../protocol/messages.js';
import { type GuestId, MOST_GUESTS, ORGANISER, type PartyPlan } from '../../protocol/party.js';
import { partyNewsWords, partyRefusalWords } from '../../protocol/party-words.js';
import { lobbyRefusalWords, seatRefusalWords } from '../../protocol/words.js';
import { refuseRules } from '../../record/position.js';
import { newToken } from '../seats/tokens.js';
import { DONE, type Draft } from '../table/draft.js';
import { type Guest, isTaking, membersOf, type Party } from './party.js';

/** Those who rest or were removed free their place but not their line, and the list is stored with every move. */
const MOST_LISTED = 2 * MOST_GUESTS;

const FULL = deny('conflict', partyRefusalWords.full({ max: MOST_GUESTS }));
export const DEALT = deny('conflict', partyRefusalWords.dealt());
export const OVER = deny('conflict', partyRefusalWords.over());
export const WRONG_FORM = deny('conflict', partyRefusalWords.notInThisForm());

export function partyOf({ state }: Pick<Draft, 'state'>): Party {
  if (!state.party) throw new Error('The table is no party.');
  return state.party;
}

export function setParty(draft: Draft, changes: Partial<Party>): void {
  draft.set({ party: { ...partyOf(draft), ...changes } });
}

export function setGuest(draft: Draft, id: GuestId, changes: Partial<Guest>): void {
  setParty(draft, {
    guests: partyOf(draft).guests.map((guest) => (guest.id === id ? { ...guest, ...changes } : guest)),
  });
}

/** The smallest team; or, before an audience's game, a free seat. */
function seatForNewcomer({ state }: Draft, party: Pick<Party, 'plan' | 'guests'>): Seat | null {
  const { form, seats } = party.plan;
  const size = (seat: Seat): number => membersOf(party, seat).length;
  const [smallest = null] = range(seats)
    .filter((seat) => !state.players[seat]?.bot)
    .sort((a, b) => size(a) - size(b));
  if (form === 'audience')
    return state.stage === 'lobby' && smallest !== null && size(smallest) === 0 ? smallest : null;
  return form === 'teams' ? smallest : null;
}

/** Guests are placed as if they came now, in this order. */
export function placeAfresh(draft: Draft, order: readonly Guest[]): void {
  const { plan } = partyOf(draft);
  const guests: Guest[] = [];
  for (const { id, name, tokenHash } of order) {
    guests.push({ id, name, tokenHash, since: 0, seat: seatForNewcomer(draft, { plan, guests }) });
  }
  const removed = partyOf(draft).guests.filter((guest) => guest.removed);
  setParty(draft, { guests: [...guests, ...removed] });
}

export function changePlan(draft: Draft, plan: PartyPlan): Outcome<null> {
  const { state, edition } = draft;
  const { min, max } = seatLimits(edition);
  if (state.stage !== 'lobby') return DEALT;
  if (plan.seats < min || plan.seats > max) return deny('malformed', partyRefusalWords.seats({ min, max }));
  const unfit = refuseRules(edition, state.settings.rules, plan.seats);
  if (unfit) return unfit;
  const before = partyOf(draft);
  setParty(draft, { plan, shut: before.shut && plan.form === 'teams' });
  if (plan.form !== before.plan.form || plan.seats !== before.plan.seats) {
    placeAfresh(
      draft,
      before.guests.filter(({ removed }) => !removed),
    );
  }
  return DONE;
}

export function emptyParty(plan: PartyPlan, organiserHash: string): Party {
  return { plan, organiserHash, guests: [], cheers: [], proposals: [], notesVersions: {}, rounds: [] };
}

/** Makes a party of an empty table, and gives the organiser's ticket. */
export function foundParty(draft: Draft, plan: PartyPlan): Outcome<Ticket> {
  const { services } = draft;
  const token = newToken(services.random);
  draft.set({ party: emptyParty(plan, services.hash(token)), nextPlayer: ORGANISER + 1 });
  const planned = changePlan(draft, plan);
  return planned.ok ? accept({ player: ORGANISER, token }) : planned;
}

function isFull({ guests }: Party): boolean {
  return guests.filter(isTaking).length >= MOST_GUESTS;
}

export function admit(draft: Draft, name: string): Outcome<Ticket> {
  const { state, services, position } = draft;
  const party = partyOf(draft);
  if (state.stage === 'over') return OVER;
  if (position && party.shut) return deny('forbidden', partyRefusalWords.shut());
  if (isFull(party) || party.guests.length >= MOST_LISTED) return FULL;
  const namesake = party.guests.find((guest) => !guest.removed && foldName(guest.name) === foldName(name));
  if (namesake) return deny('conflict', lobbyRefusalWords.nameTaken({ name: namesake.name }));
  const [id, token, seat] = [state.nextPlayer, newToken(services.random), seatForNewcomer(draft, party)];
  const guest = { id, name, tokenHash: services.hash(token), seat, since: position?.view('public').round ?? 0 };
  draft.set({ nextPlayer: id + 1 });
  setParty(draft, { guests: [...party.guests, guest] });
  if (position && seat !== null) draft.announce(partyNewsWords.latecomer({ name, team: at(state.players, seat).name }));
  return accept({ player: id, token });
}

/** With no accounts, a latecomer may be a guest in a private window who wants to see a second hand. */
export function setDoor(draft: Draft, open: boolean): Outcome<null> {
  if (partyOf(draft).plan.form !== 'teams') return WRONG_FORM;
  setParty(draft, { shut: !open });
  return DONE;
}

export function sit(draft: Draft, guest: Guest, seat: Seat | null): Outcome<null> {
  const party = partyOf(draft);
  const { form, seats } = party.plan;
  if (draft.state.stage !== 'lobby') return DEALT;
  if (form === 'tournament' || (form === 'teams' && seat === null)) return WRONG_FORM;
  const taken = seat !== null && (seat >= seats || (form === 'audience' && membersOf(party, seat).length > 0));
  if (taken && seat !== guest.seat) return deny('conflict', partyRefusalWords.seatTaken());
  setGuest(draft, guest.id, { seat });
  return DONE;
}

export function rest(draft: Draft, guest: Guest, resting: boolean): Outcome<null> {
  const party = partyOf(draft);
  if (party.plan.form !== 'tournament') return WRONG_FORM;
  if (guest.resting && !resting && isFull(party)) return FULL;
  setGuest(draft, guest.id, { resting });
  return DONE;
}

export function leave(draft: Draft, { id }: Guest): Outcome<null> {
  if (draft.state.stage !== 'lobby') return DEALT;
  setParty(draft, { guests: partyOf(draft).guests.filter((guest) => guest.id !== id) });
  return DONE;
}

export function expelGuest(draft: Draft, id: GuestId): Outcome<null> {
  const guest = partyOf(draft).guests.find((each) => each.id === id && !each.removed);
  if (!guest) return deny('conflict', seatRefusalWords.gone());
  const { seat, name } = guest;
  setGuest(draft, id, { removed: true, seat: null });
  if (draft.state.stage === 'playing' && seat !== null && membersOf(partyOf(draft), seat).length === 0) {
    draft.setPlayer(at(draft.state.players, seat).id, { control: 'bot' });
  }
  draft.announce(partyNewsWords.removed({ name }));
  return DONE;
}
