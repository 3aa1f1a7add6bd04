import { at, range } from '../core/lists.js';
import { card as cardRef, type Message, type Value } from '../i18n/message.js';
import { type Bits, bit, membersOf } from './setter/bits.js';
import type { Case } from './setter/case.js';
import { commonKnowledge } from './setter/grades.js';
import { type Count, holderOf, type Places, undecided, type Verdict, verdictOf, without } from './setter/prover.js';
import { type Hint, type Pins, placesOf, turnedUp } from './solving.js';
import { cardNames, holderName, holderNames } from './testimony.js';
import { reasonWords } from './words.js';

/** A count, and how a sentence refers to it. */
interface Source extends Count {
  readonly cite: { readonly source: string; readonly number: number; readonly who: Value };
}

interface Step {
  readonly source: Source;
  readonly verdict: Exclude<Verdict, 'open'>;
  readonly cards: Bits;
}

function after(places: Places, { source, verdict, cards }: Step): Places {
  return without(places, cards, verdict === 'inside' ? ~source.holders : source.holders);
}

function holdsUp(start: Places, steps: readonly Step[]): boolean {
  let places = start;
  return steps.every((step) => {
    const follows = verdictOf(places, step.source) === step.verdict;
    places = after(places, step);
    return follows;
  });
}

/** The steps that meet the goal or break a count, with no card or step that is not needed. Null if they do neither. */
function follow(start: Places, sources: readonly Source[], goal?: Source): Step[] | null {
  let steps: Step[] = [];
  for (let places = start; steps.at(-1)?.verdict !== 'broken'; ) {
    if (goal && verdictOf(places, goal) === 'met') {
      steps.push({ source: goal, verdict: 'met', cards: 0 });
      break;
    }
    const open = sources.flatMap((source): Step[] => {
      const verdict = verdictOf(places, source);
      return verdict === 'met' || verdict === 'open' ? [] : [{ source, verdict, cards: undecided(places, source) }];
    });
    const step = open.find(({ verdict }) => verdict === 'broken') ?? open[0];
    if (!step) return null;
    steps.push(step);
    places = after(places, step);
  }
  for (let index = steps.length - 2; index >= 0; index--) {
    for (const card of membersOf(at(steps, index).cards)) {
      const fewer = steps.map((step, place) => (place === index ? { ...step, cards: step.cards & ~bit(card) } : step));
      if (holdsUp(start, fewer)) steps = fewer;
    }
    if (!at(steps, index).cards) steps.splice(index, 1);
  }
  return steps;
}

/** Why a hint's card is where it is: a paragraph for each step, or else each supposition that fails, and then the conclusion. */
export function reasonsFor(puzzle: Case, pins: Pins, { card, grounds }: Hint): Message[][] {
  const [heard, places, holder] = [turnedUp(puzzle, pins), placesOf(puzzle, pins), holderOf(puzzle.deal, card)];
  const sources: Source[] = [
    ...grounds.map((index) => ({ ...at(heard, index), cite: { source: 'statement', number: index + 1, who: '' } })),
    ...commonKnowledge(puzzle.packs, puzzle.hands).map((count, index) => {
      const source = index < puzzle.hands.length ? 'hand' : 'envelope';
      return { ...count, cite: { source, number: count.most, who: holderName(puzzle, index) } };
    }),
  ];
  const tell = ({ source: { cite, holders }, verdict, cards }: Step): Message => {
    if (verdict === 'broken') return reasonWords.broken(cite);
    const values = { ...cite, cards: cardNames(puzzle, cards), holders: holderNames(puzzle, holders, 'or') };
    return verdict === 'inside' ? reasonWords.inside(values) : reasonWords.outside(values);
  };
  const named = { card: cardRef(at(puzzle.cards, card)), holder: holderName(puzzle, holder) };
  const conclusion = [reasonWords.so(named)];
  const goal = { ...at(sources, 0), cards: bit(card), holders: bit(holder), least: 1, most: 1 };
  const direct = follow(places, sources, goal);
  if (direct) return [...direct.slice(0, -1).map((step) => [tell(step)]), conclusion];
  const atOnce = follow(without(places, bit(card), bit(holder)), sources);
  if (atOnce) return [[reasonWords.supposeNot(named), ...atOnce.map(tell)], conclusion];

  const alike = new Map<string, { holders: Bits; steps: Message[] }>();
  for (const other of range(places.length).filter((each) => each !== holder)) {
    const steps = (follow(without(places, bit(card), ~bit(other)), sources) ?? []).map(tell);
    const key = JSON.stringify(steps);
    alike.set(key, { holders: bit(other) | (alike.get(key)?.holders ?? 0), steps });
  }
  const suppose = (holders: Bits): Message =>
    reasonWords.suppose({ card: named.card, holders: holderNames(puzzle, holders, 'or') });
  return [...[...alike.values()].map(({ holders, steps }) => [suppose(holders), ...steps]), conclusion];
}
