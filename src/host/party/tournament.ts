import { range } from '../../core/lists.js';
import { shuffled } from '../../core/random.js';
import type { Outcome } from '../../core/refusal.js';
import { sameData } from '../../core/same-data.js';
import { PARTY_RULES } from '../../games/registries/party.js';
import { deny } from '../../protocol/errors.js';
import { type GuestId, POINTS, type Progress, type Standing } from '../../protocol/party.js';
import { partyRefusalWords } from '../../protocol/party-words.js';
import { emptyTable } from '../lobby/new-table.js';
import { DONE, type Draft, type Moment } from '../table/draft.js';
import { NOBODY, seatAndDeal } from './deal.js';
import { partyOf, setGuest, setParty, WRONG_FORM } from './guests.js';
import { type Guest, isTaking, type Party, type Round, roundInPlay } from './party.js';
import { ranked } from './ranking.js';

const MINUTE_MS = 60_000;
/** A running clock is stored this often, and one that missed two such beats is taken to have stood still. */
const BEAT_MS = 5000;
const UNDER_WAY = deny('conflict', partyRefusalWords.roundUnderWay());

/** By points, then wins, then how few of their games' rounds those wins took. */
export function standingsOf({ guests, rounds }: Party): Standing[] {
  const lines = guests.flatMap(({ id, removed }) => {
    const games = rounds.map(({ tables }) => {
      const table = tables.find(({ places }) => places.some(({ guest }) => guest === id));
      return table && { round: table.round, points: table.places.find(({ guest }) => guest === id)?.points ?? 0 };
    });
    if (removed || games.every((game) => !game)) return [];
    const won = games.flatMap((game) => (game && game.points > POINTS.lasted ? game : []));
    return {
      guest: id,
      points: games.reduce((sum, game) => sum + (game?.points ?? 0), 0),
      rounds: games.map((game) => game?.points ?? null),
      wins: won.length,
      took: won.reduce((sum, { round }) => sum + round, 0),
    };
  });
  return ranked(lines, ({ points, wins, took }) => [points, wins, -took]).map(({ took: _, ...line }) => line);
}

/** `guests` are those dealt to the table, by seat. */
export function progressOf({ id, state, edition, position }: Moment, guests: readonly (GuestId | null)[]): Progress {
  if (!position) throw new Error("A tournament's table has no lobby.");
  const view = position.view('public');
  const result = state.stage === 'over' ? (position.result ?? { winner: null }) : null;
  const places = state.players.map(({ name, piece, control }, seat) => {
    const guest = guests[seat] ?? null;
    const out = PARTY_RULES[edition.game].isOut(view, seat);
    const win = control === 'self' ? POINTS.win : POINTS.winAfterBell;
    const earned = result?.winner === seat ? win : out ? 0 : POINTS.lasted;
    return { guest, name, piece, out, points: result && guest !== null && control !== 'bot' ? earned : 0 };
  });
  return { table: id, places, round: view.round, turn: view.turn, result };
}

/** As few tables as seat everyone, as even as can be, with the leaders at the first. */
function tablesFor(draft: Draft): Guest[][] {
  const party = partyOf(draft);
  const ranks = new Map(standingsOf(party).map(({ guest, rank }) => [guest, rank]));
  const rankOf = ({ id }: Guest): number => ranks.get(id) ?? ranks.size + 1;
  const order = shuffled(party.guests.filter(isTaking), draft.services.random).sort((a, b) => rankOf(a) - rankOf(b));
  const count = Math.ceil(order.length / party.plan.seats);
  const cut = (table: number): number => Math.ceil((table * order.length) / count);
  return range(count).map((table) => order.slice(cut(table), cut(table + 1)));
}

/** The round's tables come into being with the hall's commit, or not at all. */
export function dealRound(draft: Draft): Outcome<null> {
  const { state, edition, services, now } = draft;
  const party = partyOf(draft);
  if (roundInPlay(party)) return UNDER_WAY;
  const tables: Progress[] = [];
  let last = draft;
  for (const guests of tablesFor(draft)) {
    const table = emptyTable(services, 'lobby', { id: state.editionId, edition });
    const sitters = shuffled(
      range(party.plan.seats).map((seat) => guests[seat] ?? null),
      services.random,
    );
    table.set({ code: null, settings: state.settings, hall: { rung: false } });
    const dealt = seatAndDeal(table, sitters);
    if (!dealt.ok) return dealt;
    tables.push(
      progressOf(
        table,
        sitters.map((guest) => guest?.id ?? null),
      ),
    );
    last.successor = table;
    last = table;
  }
  if (tables.length === 0) return NOBODY;
  draft.set({ stage: 'playing' });
  setParty(draft, { rounds: [...party.rounds, { endsAt: now + party.plan.minutes * MINUTE_MS, keptAt: now, tables }] });
  return DONE;
}

function setRound(draft: Draft, round: Round): void {
  setParty(draft, { rounds: [...partyOf(draft).rounds.slice(0, -1), round] });
}

export function ringBell(draft: Draft): Outcome<null> {
  const round = roundInPlay(partyOf(draft));
  if (!round) return deny('conflict', partyRefusalWords.noRound());
  if (round.endsAt > round.keptAt) setRound(draft, { ...round, endsAt: draft.now, keptAt: draft.now });
  return DONE;
}

export function beatIsDue({ endsAt, keptAt }: Round, now: number): boolean {
  return endsAt > keptAt && now >= Math.min(endsAt, keptAt + BEAT_MS);
}

/** Gives back any time in which nobody could play, because the server or its database was down or the hall was empty. */
export function keepTime(draft: Draft): Outcome<null> {
  const { now } = draft;
  const round = roundInPlay(partyOf(draft));
  if (!round || !beatIsDue(round, now)) return DONE;
  const gap = now - round.keptAt;
  setRound(draft, { ...round, endsAt: round.endsAt + (gap > 2 * BEAT_MS ? gap : 0), keptAt: now });
  return DONE;
}

export function goToPodium(draft: Draft): Outcome<null> {
  const party = partyOf(draft);
  if (party.rounds.length === 0) return WRONG_FORM;
  if (roundInPlay(party)) return UNDER_WAY;
  draft.end();
  return DONE;
}

/** A result is written once. `gone` are guests who left their seat to a bot, and are not dealt in again unasked. */
export function recordProgress(draft: Draft, news: readonly Progress[], gone: readonly GuestId[]): Outcome<null> {
  const party = partyOf(draft);
  const round = roundInPlay(party);
  if (!round) return DONE;
  const tables = round.tables.map((known) =>
    known.result ? known : (news.find(({ table }) => table === known.table) ?? known),
  );
  if (sameData(tables, round.tables)) return DONE;
  setRound(draft, { ...round, tables });
  for (const id of gone) setGuest(draft, id, { resting: true });
  if (!roundInPlay(partyOf(draft)) && party.rounds.length >= party.plan.rounds) draft.end();
  return DONE;
}
