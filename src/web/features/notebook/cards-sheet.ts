import type { Seat } from '../../../core/game.js';
import { at, listInWords } from '../../../core/lists.js';
import type { HelpLevel } from '../../../protocol/table.js';
import type { CardVerdicts, Odds, Verdict } from '../../../solver/answers.js';
import { cardsOf, type Notes } from '../../../solver/notes.js';
import { percent } from '../../../solver/wording.js';
import { reaches } from './help-levels.js';
import { BLANK, type Cell, type Column, type Row, type Sheet } from './sheet.js';
import { shownTo, ticksOf, type UnseenCard, unseenCards } from './ticks.js';

/** What the solver has worked out, as far as the level of help allows. */
export interface Deduction {
  readonly verdicts: readonly CardVerdicts[];
  readonly odds: Odds | null;
  /** False if the deck was too large to work out in full. */
  readonly complete: boolean;
}

export const PACK_NAMES = [
  { pack: 'suspects', title: 'Suspects', one: 'Suspect' },
  { pack: 'weapons', title: 'Weapons', one: 'Weapon' },
  { pack: 'rooms', title: 'Rooms', one: 'Room' },
] as const;

/** The ticks, filled out by a deduction, which may lag a turn behind them. */
export function verdictsOf(notes: Notes, deduction: Deduction | null): CardVerdicts[] {
  const either = (ticked: Verdict, deduced: Verdict = 'open'): Verdict => (ticked === 'open' ? deduced : ticked);
  return ticksOf(notes).map(({ card, envelope, hands }, index) => {
    const deduced = deduction?.verdicts[index];
    return {
      card,
      envelope: either(envelope, deduced?.envelope),
      hands: hands.map((verdict, seat) => either(verdict, deduced?.hands[seat])),
    };
  });
}

function plainCell(verdict: Verdict, chance: number | undefined, [yes, no]: readonly [string, string]): Cell {
  if (verdict !== 'open') return { verdict, words: verdict === 'yes' ? yes : no };
  return chance === undefined ? BLANK : { verdict, chance, words: percent(chance) };
}

function withUnseen(cell: Cell, unseen: readonly UnseenCard[]): Cell {
  if (cell.verdict !== 'open' || unseen.length === 0) return cell;
  const tags = unseen.map(({ turn }) => String(turn));
  return { ...cell, tags, words: `${cell.words}; may have shown it on turn ${listInWords(tags, 'or')}` };
}

function filledRows(notes: Notes, level: HelpLevel, deduction: Deduction | null): Row[] {
  const verdicts = verdictsOf(notes, deduction);
  const explained = ({ player, cards }: UnseenCard): boolean =>
    verdicts.some(({ card, hands }) => hands[player] === 'yes' && cards.includes(card));
  const unseen = unseenCards(notes).filter((shown) => !reaches(level, 'logic') || !explained(shown));
  return verdicts.map(({ card, envelope, hands }, index) => {
    const odds = deduction?.odds?.cards[index];
    const told = shownTo(notes, card);
    const handCell = (verdict: Verdict, seat: Seat): Cell => {
      if (told.includes(seat)) return { verdict, shown: true, words: 'has seen this card of yours' };
      const cell = plainCell(
        verdict,
        odds?.hands[seat],
        seat === notes.me ? ['yours', 'not yours'] : ['has it', 'does not have it'],
      );
      return withUnseen(
        cell,
        unseen.filter(({ player, cards }) => player === seat && cards.includes(card)),
      );
    };
    const aside = notes.faceUp.includes(card);
    const envelopeCell = plainCell(envelope, odds?.envelope, ['in the envelope', aside ? 'face up' : 'ruled out']);
    return { card, aside, cells: [envelopeCell, ...hands.map(handCell)] };
  });
}

function playerColumn(notes: Notes, seat: Seat, found: number | null, emblem: string | undefined): Column {
  const { name, cards } = at(notes.players, seat);
  const size = `${cards} ${cards === 1 ? 'card' : 'cards'}`;
  const tally =
    found === null
      ? { short: String(cards), words: size }
      : { short: `${found}/${cards}`, words: `${found} of ${size} known` };
  return seat === notes.me ? { name: 'You', role: 'mine', emblem, tally } : { name, emblem, tally };
}

/** Column 0 is the envelope, and the players follow. `pieces` are their suspects, where they have any. */
export function cardsSheet(
  notes: Notes,
  level: HelpLevel,
  deduction: Deduction | null,
  pieces: readonly string[] = [],
): Sheet {
  const blankRow = (card: string): Row => ({ card, cells: [BLANK, ...notes.players.map(() => BLANK)] });
  const rows = level === 'paper' ? cardsOf(notes.deck).map(blankRow) : filledRows(notes, level, deduction);
  const found = (seat: Seat): number | null =>
    level === 'paper' ? null : rows.filter(({ cells }) => cells[seat + 1]?.verdict === 'yes').length;
  return {
    caption: 'Who has which card',
    columns: [
      { name: 'Envelope', role: 'envelope' },
      ...notes.players.map((_, seat) => playerColumn(notes, seat, found(seat), pieces[seat])),
    ],
    groups: PACK_NAMES.map(({ pack, title }) => ({
      title,
      rows: rows.filter(({ card }) => notes.deck[pack].includes(card)),
    })),
  };
}
