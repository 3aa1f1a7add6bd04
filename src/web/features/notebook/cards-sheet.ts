import type { Seat } from '../../../core/game.js';
import { at } from '../../../core/lists.js';
import { PACKS } from '../../../edition/limits.js';
import type { Reader } from '../../../i18n/format.js';
import { list, type Message } from '../../../i18n/message.js';
import type { HelpLevel } from '../../../protocol/table.js';
import type { CardVerdicts, Odds, Verdict } from '../../../solver/answers.js';
import { percentOf } from '../../../solver/chances.js';
import type { HandSize } from '../../../solver/hand-sizes.js';
import { cardsOf, type Notes, ownersIn } from '../../../solver/notes.js';
import { playerIn } from '../../../solver/references.js';
import { reaches } from './help-levels.js';
import { BLANK, type Cell, type Column, type Row, type Sheet } from './sheet.js';
import { shownTo, ticksOf, type UnseenCard, unseenCards } from './ticks.js';
import { cellWords, gridWords, packTitleWords } from './words.js';

/** What the solver has worked out, as far as the level of help allows. */
export interface Deduction {
  readonly verdicts: readonly CardVerdicts[];
  readonly odds: Odds | null;
  /** False if the deck was too large to work out in full. */
  readonly complete: boolean;
}

/** The ticks, filled out by a deduction, which may lag a turn behind them. */
export function verdictsOf(notes: Notes, deduction: Deduction | null): CardVerdicts[] {
  const either = (ticked: Verdict, deduced: Verdict = 'open'): Verdict => (ticked === 'open' ? deduced : ticked);
  return ticksOf(notes).map(({ card, envelope, hands, faceDown }, index) => {
    const deduced = deduction?.verdicts[index];
    return {
      card,
      envelope: either(envelope, deduced?.envelope),
      hands: hands.map((verdict, seat) => either(verdict, deduced?.hands[seat])),
      ...(faceDown && { faceDown: either(faceDown, deduced?.faceDown) }),
    };
  });
}

function plainCell(verdict: Verdict, chance: number | undefined, [yes, no]: readonly [Message, Message]): Cell {
  if (verdict !== 'open') return { verdict, words: verdict === 'yes' ? yes : no };
  return chance === undefined ? BLANK : { verdict, chance, words: percentOf(chance) };
}

function withUnseen(cell: Cell, unseen: readonly UnseenCard[]): Cell {
  if (cell.verdict !== 'open' || unseen.length === 0) return cell;
  const tags = unseen.map(({ turn }) => String(turn));
  return { ...cell, tags, words: cellWords.mayHaveShown({ state: cell.words, turns: list(tags, 'or') }) };
}

function filledRows(notes: Notes, level: HelpLevel, deduction: Deduction | null, reader: Reader): Row[] {
  const verdicts = verdictsOf(notes, deduction);
  const explained = ({ player, cards }: UnseenCard): boolean =>
    verdicts.some(({ card, hands }) => hands[player] === 'yes' && cards.includes(card));
  const unseen = unseenCards(notes).filter((shown) => !reaches(level, 'logic') || !explained(shown));
  return verdicts.map(({ card, envelope, hands, faceDown }, index) => {
    const odds = deduction?.odds?.cards[index];
    const told = shownTo(notes, card);
    const handCell = (verdict: Verdict, seat: Seat): Cell => {
      if (notes.me !== null && told.includes(seat)) {
        const words =
          notes.me === reader ? cellWords.shownYours() : cellWords.shownBy({ who: playerIn(notes, notes.me) });
        return { verdict, shown: true, words };
      }
      const cell = plainCell(
        verdict,
        odds?.hands[seat],
        seat === reader ? [cellWords.yours(), cellWords.notYours()] : [cellWords.has(), cellWords.lacks()],
      );
      return withUnseen(
        cell,
        unseen.filter(({ player, cards }) => player === seat && cards.includes(card)),
      );
    };
    const aside = notes.faceUp.includes(card);
    const envelopeCell = plainCell(envelope, odds?.envelope, [
      cellWords.inEnvelope(),
      aside ? cellWords.faceUp() : cellWords.ruledOut(),
    ]);
    const lying = faceDown
      ? [plainCell(faceDown, odds?.faceDown, [cellWords.faceDown(), cellWords.notFaceDown()])]
      : [];
    return { card, aside, cells: [envelopeCell, ...hands.map(handCell), ...lying] };
  });
}

function tallyOf({ cards: count, perhapsMore }: HandSize, known: number | null): Column['tally'] {
  const found = known === null ? '' : `${known}/`;
  if (perhapsMore)
    return { short: `${found}${count}+`, words: gridWords.cardsUnsure({ known: known ?? 0, count, more: count + 1 }) };
  return {
    short: `${found}${count}`,
    words: known === null ? gridWords.cards({ count }) : gridWords.cardsKnown({ known, count }),
  };
}

function playerColumn(
  notes: Notes,
  seat: Seat,
  found: number | null,
  emblem: string | undefined,
  reader: Reader,
): Column {
  const tally = tallyOf(at(notes.players, seat), found);
  return seat === reader
    ? { name: gridWords.you(), role: 'mine', emblem, tally }
    : { name: playerIn(notes, seat), emblem, tally };
}

/** Column 0 is the envelope, and the players follow, and then any face-down cards. `pieces` are their suspects, where they have any. */
export function cardsSheet(
  notes: Notes,
  level: HelpLevel,
  deduction: Deduction | null,
  pieces: readonly string[] = [],
  reader: Reader = notes.me,
): Sheet {
  const blankRow = (card: string): Row => ({ card, cells: ownersIn(notes).map(() => BLANK) });
  const rows = level === 'paper' ? cardsOf(notes.deck).map(blankRow) : filledRows(notes, level, deduction, reader);
  const found = (seat: Seat): number | null =>
    level === 'paper' ? null : rows.filter(({ cells }) => cells[seat + 1]?.verdict === 'yes').length;
  return {
    caption: gridWords.whoHasWhat(),
    columns: [
      { name: gridWords.envelope(), role: 'envelope' },
      ...notes.players.map((_, seat) => playerColumn(notes, seat, found(seat), pieces[seat], reader)),
      ...(notes.faceDown
        ? [
            {
              name: gridWords.faceDown(),
              role: 'faceDown',
              tally: tallyOf({ cards: notes.faceDown.count }, found(notes.players.length)),
            } as const,
          ]
        : []),
    ],
    groups: PACKS.map((pack) => ({
      title: packTitleWords[pack](),
      rows: rows.filter(({ card }) => notes.deck[pack].includes(card)),
    })),
  };
}
