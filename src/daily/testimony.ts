import { at } from '../core/lists.js';
import { card, type List, list, type Message, type Value } from '../i18n/message.js';
import { type Bits, bit, membersOf, sizeOf } from './setter/bits.js';
import type { Case } from './setter/case.js';
import { packsOf } from './setter/grades.js';
import type { Count } from './setter/prover.js';
import type { Statement } from './setter/statements.js';
import { keysOf } from './story.js';
import { asideWords, voiceWords } from './story-words.js';
import { testimonyWords } from './words.js';

export function holderName({ players }: Case, holder: number): Value {
  const name = players[holder];
  return name === undefined ? testimonyWords.envelope() : card(name);
}

export function holderNames(puzzle: Case, holders: Bits, join: List['join'] = 'and'): List {
  return list(
    membersOf(holders).map((holder) => holderName(puzzle, holder)),
    join,
  );
}

export function cardNames({ cards }: Case, named: Bits): List {
  return list(membersOf(named).map((index) => card(at(cards, index))));
}

/** A statement as its speaker puts it. */
export function testimonyOf(puzzle: Case, { form, speaker, cards: named, holders, least: count }: Statement): Message {
  const cards = cardNames(puzzle, named);
  const [first = '', second = ''] = cards.list;
  const other = holderNames(puzzle, holders & ~bit(speaker));
  const amounts = [testimonyWords.suspects, testimonyWords.weapons, testimonyWords.rooms];
  const amount = (): Message => at(amounts, packsOf(puzzle.packs).indexOf(named))({ count });
  switch (form) {
    case 'lack':
      return sizeOf(named) === 2 ? testimonyWords.lackTwo({ first, second }) : testimonyWords.lackAll({ cards });
    case 'exactly':
      if (sizeOf(named) === 1) return testimonyWords.has({ first });
      return count === 1 ? testimonyWords.oneOfTwo({ first, second }) : testimonyWords.twoOfThree({ cards });
    case 'showed':
      return testimonyWords.showed({ cards });
    case 'notBoth':
      return testimonyWords.notBoth({ first, second });
    case 'myPack':
      return testimonyWords.myPack({ amount: amount() });
    case 'oneOfUs':
      return testimonyWords.oneOfUs({ other, first });
    case 'neither':
      return testimonyWords.neither({ other, first, second });
    case 'betweenUs':
      return testimonyWords.betweenUs({ other, first, second });
    case 'theirPack':
      return testimonyWords.theirPack({ who: other, amount: amount() });
    case 'accused':
      return testimonyWords.accused({ cards });
    case 'glimpsed':
      return testimonyWords.glimpsed({ cards, count });
    case 'dealtOut':
      return testimonyWords.dealtOut({ first });
  }
}

/** What comes before the statement that is a witness's `turn`th. After two, they get to the point. */
export function asideOf(puzzle: Case, speaker: number, turn: number): Message | null {
  const name = at(puzzle.players, speaker).replace(/\W/g, '').toLowerCase();
  const own = keysOf(voiceWords).find((key) => key.toLowerCase() === name);
  if (own && turn === 0) return voiceWords[own]();
  const asides = keysOf(asideWords);
  return turn === (own ? 2 : 0) ? asideWords[at(asides, (speaker + puzzle.grade) % asides.length)]() : null;
}

/** The same fact with no voice, in one pattern for every kind of statement. */
export function meaningOf(puzzle: Case, { cards: named, holders, least, most }: Count): Message {
  const bound = most === 0 ? 'none' : least === most ? 'exactly' : least === 0 ? 'most' : 'least';
  const values = { bound, count: bound === 'most' ? most : least, cards: cardNames(puzzle, named) };
  if (holders === bit(puzzle.players.length)) return testimonyWords.inEnvelope(values);
  const who = holderNames(puzzle, holders);
  return (sizeOf(holders) === 1 ? testimonyWords.inHand : testimonyWords.inHands)({ ...values, who });
}
