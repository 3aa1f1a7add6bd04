import { range } from '../../core/lists.js';
import { ORGANISER, type PartyInfo } from '../../protocol/party.js';
import type { PlayerId } from '../../protocol/table.js';
import type { Moment } from '../table/draft.js';
import { attends, type TableState } from '../table/state.js';
import { rankAudience } from './audience.js';
import { guestHolding, type Party, roundInPlay } from './party.js';
import { captainOf, proposalsOf } from './teams.js';
import { standingsOf } from './tournament.js';

type Shared = Pick<PartyInfo, 'plan' | 'shut' | 'guests' | 'captains' | 'cheers' | 'round' | 'tables' | 'standings'>;

/** Fifty connections ask after every change. */
const shared = new WeakMap<TableState, Shared>();

function sharedInfo({ state, position }: Moment, party: Party): Shared {
  const { plan, cheers, rounds } = party;
  const round = plan.form === 'teams' && state.stage === 'playing' ? position?.view('public').round : undefined;
  const guessing = plan.form === 'audience' && state.stage === 'over' && position;
  return {
    plan,
    shut: party.shut ?? false,
    guests: party.guests.map(({ id, name, seat, since, resting = false, removed = false, guess }) => {
      return {
        id,
        name,
        seat,
        present: attends(state, id),
        late: since > 0,
        resting,
        removed,
        guessed: guess !== undefined,
      };
    }),
    captains: round === undefined ? [] : range(plan.seats).map((seat) => captainOf(state, seat, round)?.id ?? null),
    cheers,
    round: rounds.length,
    tables: rounds.at(-1)?.tables ?? [],
    standings: guessing ? rankAudience(party, guessing) : standingsOf(party),
  };
}

/** The one way out for a party's state. Like a game's view, it is built up from what the connection may know. */
export function partyInfo(table: Moment, tokenHashes: readonly string[], now: number): PartyInfo | undefined {
  const { state } = table;
  const { party } = state;
  if (!party) return undefined;
  const known = shared.get(state) ?? sharedInfo(table, party);
  shared.set(state, known);
  const guest = guestHolding(party, tokenHashes);
  const seat = guest?.seat ?? null;
  const round = roundInPlay(party);
  return {
    ...known,
    leftMs: round ? Math.max(0, round.endsAt - now) : null,
    me: guest?.id ?? null,
    organiser: tokenHashes.includes(party.organiserHash),
    guess: guest?.guess ?? null,
    proposals: seat === null ? [] : proposalsOf(state, seat),
    notesVersion: seat === null ? 0 : (party.notesVersions[seat] ?? 0),
  };
}

/** Whom a token stands for at a party, and whose notes it opens: a team has one notebook, and an onlooker their own. */
export function passOf(state: TableState, tokenHash: string): { id: PlayerId; notebook: PlayerId } | undefined {
  if (state.party?.organiserHash === tokenHash) return { id: ORGANISER, notebook: ORGANISER };
  const guest = guestHolding(state.party, [tokenHash]);
  const player = guest?.seat == null ? undefined : state.players[guest.seat];
  return guest && { id: guest.id, notebook: player?.id ?? guest.id };
}
