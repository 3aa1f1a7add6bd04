import type { Outcome } from '../../core/refusal.js';
import { deny } from '../../protocol/errors.js';
import type { Request, Ticket } from '../../protocol/messages.js';
import type { GuestAct, OrganiserAct } from '../../protocol/party.js';
import { partyRefusalWords } from '../../protocol/party-words.js';
import { emptyTable } from '../lobby/new-table.js';
import { DONE, type Draft } from '../table/draft.js';
import { cheer, guess, rankAudience } from './audience.js';
import { dealGame } from './deal.js';
import {
  admit,
  changePlan,
  emptyParty,
  expelGuest,
  leave,
  OVER,
  partyOf,
  placeAfresh,
  rest,
  setDoor,
  sit,
  WRONG_FORM,
} from './guests.js';
import { type Guest, guestHolding } from './party.js';
import { captainOf, propose } from './teams.js';
import { dealRound, goToPodium, ringBell } from './tournament.js';

const NO_PARTY = deny('conflict', partyRefusalWords.noParty());
const REMOVED = deny('forbidden', partyRefusalWords.removed());

/** They would go round the organiser, or round the list of guests. */
const NOT_AT_A_PARTY: readonly Request['type'][] = ['join', 'claimHost', 'finish'];
const FOR_THE_CAPTAIN: readonly Request['type'][] = ['move', 'nobody', 'alwaysPass', 'handToBot'];

/** What a party adds to the rules on who may ask an ordinary table for what. */
export function permitAtParty(draft: Draft, tokenHashes: readonly string[], type: Request['type']): Outcome<null> {
  const { state, position } = draft;
  const { party, hall } = state;
  if (!party && !hall) return DONE;
  if (NOT_AT_A_PARTY.includes(type) || (party && type === 'chat')) return deny('conflict', partyRefusalWords.notHere());
  if (hall?.rung && (type === 'takeBack' || type === 'handToBot'))
    return deny('conflict', partyRefusalWords.bellRung());
  const guest = guestHolding(party, tokenHashes);
  if (guest?.seat == null || !position || !FOR_THE_CAPTAIN.includes(type)) return DONE;
  const captain = captainOf(state, guest.seat, position.view('public').round) ?? guest;
  return captain === guest ? DONE : deny('forbidden', partyRefusalWords.captainOnly({ name: captain.name }));
}

export function attendParty(draft: Draft, tokenHashes: readonly string[], name: string): Outcome<Ticket> {
  const { party } = draft.state;
  if (!party) return NO_PARTY;
  const known = guestHolding(party, tokenHashes);
  if (!known) return admit(draft, name);
  return known.removed ? REMOVED : deny('conflict', partyRefusalWords.alreadyIn());
}

function say(draft: Draft, { id, name, seat }: Guest, text: string, toTeam: boolean): Outcome<null> {
  // Before the deal a guest can still change teams, and would take the team's lines along.
  const team = partyOf(draft).plan.form === 'teams' && draft.position ? seat : null;
  if (toTeam && team === null) return WRONG_FORM;
  draft.say({ from: { player: id, name }, text, ...(toTeam && team !== null && { team }) });
  return DONE;
}

/** Whoever guessed best gets a seat next. */
function gatherAgain(draft: Draft): Outcome<null> {
  const { state, services, edition, position } = draft;
  const party = partyOf(draft);
  if (state.next !== null) return DONE;
  if (state.stage !== 'over') return deny('conflict', partyRefusalWords.notOver());
  const best = position ? rankAudience(party, position).map(({ guest }) => guest) : [];
  const turnOf = ({ id, seat }: Guest): number =>
    best.includes(id) ? best.indexOf(id) : best.length + Number(seat !== null);
  const next = emptyTable(services, 'lobby', { id: state.editionId, edition });
  const { code, settings, nextPlayer } = state;
  next.set({
    code,
    settings,
    nextPlayer,
    party: { ...emptyParty(party.plan, party.organiserHash), guests: party.guests },
  });
  const staying = party.guests.filter(({ resting, removed }) => !resting && !removed);
  placeAfresh(
    next,
    staying.sort((a, b) => turnOf(a) - turnOf(b)),
  );
  draft.successor = next;
  draft.set({ next: next.id, code: null });
  return DONE;
}

function deal(draft: Draft, round: number): Outcome<null> {
  const { plan, rounds } = partyOf(draft);
  if (draft.state.stage === 'over') return OVER;
  if (plan.form === 'tournament') return round === rounds.length ? dealRound(draft) : DONE;
  return draft.position ? DONE : dealGame(draft);
}

export function actAtParty(
  draft: Draft,
  tokenHashes: readonly string[],
  asked: GuestAct | OrganiserAct,
): Outcome<null> {
  const { party } = draft.state;
  if (!party) return NO_PARTY;
  const asOrganiser = (act: () => Outcome<null>): Outcome<null> =>
    tokenHashes.includes(party.organiserHash) ? act() : deny('forbidden', partyRefusalWords.organiserOnly());
  const asGuest = (act: (guest: Guest) => Outcome<null>): Outcome<null> => {
    const guest = guestHolding(party, tokenHashes);
    if (!guest) return deny('unauthorised', partyRefusalWords.guestsOnly());
    return guest.removed ? REMOVED : act(guest);
  };
  switch (asked.act) {
    case 'sit':
      return asGuest((guest) => sit(draft, guest, asked.seat));
    case 'rest':
      return asGuest((guest) => rest(draft, guest, asked.on));
    case 'leave':
      return asGuest((guest) => leave(draft, guest));
    case 'say':
      return asGuest((guest) => say(draft, guest, asked.text, asked.toTeam));
    case 'cheer':
      return asGuest((guest) => cheer(draft, guest, asked.cheer));
    case 'guess':
      return asGuest((guest) => guess(draft, guest, asked.answer));
    case 'propose':
      return asGuest((guest) => propose(draft, guest, asked.seen, asked.move));
    case 'plan':
      return asOrganiser(() => changePlan(draft, asked.plan));
    case 'deal':
      return asOrganiser(() => deal(draft, asked.round));
    case 'door':
      return asOrganiser(() => setDoor(draft, asked.open));
    case 'bell':
      return asOrganiser(() => ringBell(draft));
    case 'podium':
      return asOrganiser(() => goToPodium(draft));
    case 'expel':
      return asOrganiser(() => expelGuest(draft, asked.guest));
    case 'again':
      return asOrganiser(() => gatherAgain(draft));
  }
}
