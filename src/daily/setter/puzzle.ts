import { type Bits, bitsOf, membersOf, sizeOf } from './bits.js';
import { commonKnowledge, type Grade, handsFor, packsOf, total } from './grades.js';
import { Inquiry } from './inquiry.js';
import type { Lots } from './lots.js';
import { type Deal, placesAfter, verdictOf } from './prover.js';
import { type Statement, witness } from './statements.js';

/** A case without its names. */
export interface Puzzle {
  readonly packs: readonly number[];
  readonly hands: readonly number[];
  readonly deal: Deal;
  readonly opening: readonly Statement[];
  /** By card. */
  readonly leads: readonly (Statement | undefined)[];
}

const LEAST_WAVES = 6;
/** For each statement: how many are drawn, and how many of those that prove something are weighed. */
const DRAWS = 1200;
const WEIGHINGS = 30;

function dealFrom(lots: Lots, packs: readonly Bits[], hands: readonly number[]): Deal {
  const envelope = bitsOf(packs.map((pack) => lots.one(membersOf(pack))));
  const rest = lots.some(
    packs.flatMap((pack) => membersOf(pack & ~envelope)),
    total(hands),
  );
  return [...hands.map((size) => bitsOf(rest.splice(0, size))), envelope];
}

/**
 * Plays a case forwards while writing it. Of the statements that a wave turns up, all but the last prove nothing yet,
 * and the last is chosen to prove the next wave at the depth wanted. Null if this deal runs into a dead end.
 */
function attempt(lots: Lots, { packs, opening, rhythm }: Grade): Puzzle | null {
  const [hands, deck, depth] = [handsFor(packs), total(packs), Math.max(...rhythm)];
  const deal = dealFrom(lots, packsOf(packs), hands);
  const envelope = deal[hands.length] as Bits;
  const inquiry = new Inquiry(deal, commonKnowledge(packs, hands));
  const testify = witness(lots, deal, packsOf(packs));
  const said: Statement[] = [];
  const order: number[] = [];
  let reached = 0;
  const isStale = ({ form }: Statement): boolean =>
    said.at(-1)?.form === form || said.filter((each) => each.form === form).length > said.length / 6 + 1;

  /** A statement that those pins do not already bear out. */
  function unsettled(pinned: Bits): Statement {
    for (;;) {
      const statement = testify(pinned);
      if (verdictOf(placesAfter(deal, pinned), statement) !== 'met') return statement;
    }
  }

  function background(): Statement | null {
    for (let draw = 0; draw < DRAWS; draw++) {
      const statement = unsettled(inquiry.pinned);
      if (isStale(statement) || inquiry.provedBy(statement) !== 0) continue;
      // Near the end, all that is news proves something.
      if (inquiry.isNews(statement) || draw * 2 > DRAWS) return statement;
    }
    return null;
  }

  function isTimely(wave: Bits, number: number): boolean {
    const before = sizeOf(inquiry.pinned);
    const inEnvelope = sizeOf((inquiry.pinned | wave) & envelope);
    if (inEnvelope === packs.length) return number >= LEAST_WAVES && before * 3 >= deck * 2;
    return sizeOf(wave) <= (before * 2 < deck ? 2 : 3) && inEnvelope <= Math.floor((before * 4) / deck);
  }

  function breakthrough(number: number): { statement: Statement; wave: Bits; first: number } | null {
    const wanted = number > 2 && reached < depth ? depth : (rhythm[(number - 1) % rhythm.length] as number);
    let best = null;
    for (let draw = 0, weighed = 0; draw < DRAWS && weighed < WEIGHINGS && best?.first !== wanted; draw++) {
      const statement = testify(inquiry.pinned);
      const wave = isStale(statement) ? 0 : inquiry.provedBy(statement);
      if (!wave || !isTimely(wave, number)) continue;
      weighed++;
      const found = inquiry.depthOf(wave, statement, depth);
      if (found && (!best || Math.abs(found.first - wanted) < Math.abs(best.first - wanted))) {
        best = { statement, wave, first: found.first };
      }
    }
    return best;
  }

  for (let number = 1; envelope & ~inquiry.pinned; number++) {
    while (said.length < opening + order.length - 1) {
      const statement = background();
      if (!statement) return null;
      said.push(statement);
      inquiry.hear(statement, 0);
    }
    const next = breakthrough(number);
    if (!next) return null;
    said.push(next.statement);
    inquiry.hear(next.statement, next.wave);
    order.push(...lots.some(membersOf(next.wave), deck));
    // Nothing else can be pinned before a wave's first pin, so that pin's depth is a floor for the whole case's.
    reached = Math.max(reached, next.first);
    if (reached < depth && number >= LEAST_WAVES) return null;
  }

  // The last cards get leads too, or a printed case would show which they are.
  const early = bitsOf(order.slice(0, said.length - opening));
  const leads = Array.from({ length: deck }, (_, card) => {
    const place = order.indexOf(card);
    return (place >= 0 && said[opening + place]) || unsettled(early);
  });
  return { packs, hands, deal, opening: lots.some(said.slice(0, opening), opening), leads };
}

export function setPuzzle(lots: Lots, grade: Grade): Puzzle {
  for (;;) {
    const puzzle = attempt(lots, grade);
    if (puzzle) return puzzle;
  }
}
