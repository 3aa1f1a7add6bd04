import '../engine/player-words.js';
import { defineWords } from '../i18n/catalogue.js';

// A page that shows what the solver's worker sends imports this module, which has all the words that it can use.

export const chanceWords = defineWords('chance', {
  percent: '{bound, select, under {<} over {>} other {}}{chance, number, percent}',
  /** A percentage in a box too small for the sign. */
  bare: '{bound, select, under {<} over {>} other {}}{percent, number}',
  oneIn: '1 in {count, number, ::group-off}',
});

export const proofWords = defineWords('proof', {
  /** A card whose name begins with "The", in the middle of a sentence. Other languages may want just {card}. */
  cardWithArticle: '{article, select, The {the {rest}} other {{card}}}',
  has: '{whoIs, select, you {You have} other {{who} has}} {card}.',
  lacks: '{whoIs, select, you {You do} other {{who} does}} not have {card}.',
  inEnvelope: '{card} is in the envelope.',
  notInEnvelope: '{card} is not in the envelope.',
  soHas: 'So {whoIs, select, you {you have} other {{who} has}} {card}.',
  soLacks: 'So {whoIs, select, you {you do} other {{who} does}} not have {card}.',
  soInEnvelope: 'So {card} is in the envelope.',
  soNotInEnvelope: 'So {card} is not in the envelope.',
  isFaceDown: '{card} lies face down.',
  notFaceDown: '{card} does not lie face down.',
  soFaceDown: 'So {card} lies face down.',
  soNotFaceDown: 'So {card} does not lie face down.',
  sawFaceDown: '{cards} {count, plural, one {was} other {were}} seen lying face down.',
  faceUp: '{cards} {count, plural, one {is} other {are}} face up.',
  sawSolution: '{whoIs, select, you {You} other {{who}}} saw {cards} in the envelope.',
  onlookerSawSolution: 'You saw {cards} in the envelope.',
  inHand: '{whoIs, select, you {You hold} other {{who} holds}} {cards}.',
  notInHand: '{whoIs, select, you {You do} other {{who} does}} not hold {cards}.',
  accused: '{whoIs, select, you {You} other {{who}}} wrongly accused {cards} on turn {turn}.',
  /** They were asked for these cards, and could show none. */
  passed: '{players} passed on {cards} on turn {turn}.',
  showed:
    '{whoIs, select, you {You} other {{who}}} showed {toIs, select, you {you} other {{to}}} {cards} on turn {turn}.',
  showedOneOf:
    '{whoIs, select, you {You} other {{who}}} showed {toIs, select, you {you} other {{to}}} one of {cards} on turn {turn}.',
  notedHolds: 'The notes say that {whoIs, select, you {you hold} other {{who} holds}} {cards} (fact {fact}).',
  notedOneOf: 'The notes say that {whoIs, select, you {you hold} other {{who} holds}} one of {cards} (fact {fact}).',
  notedLacks: 'The notes say that {whoIs, select, you {you do} other {{who} does}} not hold {cards} (fact {fact}).',
  /** As many players showed a card as there were cards to show. */
  oneEach: 'They must have one each.',
  /** These six each sum up several steps, which open beneath it. */
  allPlaced: 'The places of {cards} are known.',
  allShown: 'The unseen cards shown by {players} leave little room.',
  allAccused: '{count, plural, one {# accusation was} other {# accusations were}} wrong.',
  noneInEnvelope: 'The envelope does not hold {cards}.',
  noneHas: 'It cannot be {players} who has {card}.',
  someRuledOut: 'Some places are ruled out for {cards}.',
  nobodyElse: 'Nobody else can have it.',
  lastOfPack: 'No other {pack, select, suspects {suspect} weapons {weapon} other {room}} is left.',
  oneOfPack: 'The envelope holds only one {pack, select, suspects {suspect} weapons {weapon} other {room}}.',
  handFull: '{whoIs, select, you {You have} other {{who} has}} only {size, plural, one {# card} other {# cards}}.',
  handFullAtMost:
    '{whoIs, select, you {You have} other {{who} has}} at most {size, plural, one {# card} other {# cards}}.',
  faceDownFull: 'Only {count, plural, one {# card lies} other {# cards lie}} face down.',
  /** These three are items of the list in `handSizes`. */
  handSizeUnsure: '{whoIs, select, you {you} other {{who}}} {size} or {more}',
  faceDownSize: '{count} face down',
  handSize: '{whoIs, select, you {you} other {{who}}} {size}',
  handSizes: 'Nothing else fits the hand sizes ({sizes}) with one card of each pack in the envelope.',
});

/** "It" is the suggestion advised, and `who` is the player who would make it. */
export const adviceWords = defineWords('advice', {
  solved:
    '{whoIs, select, you {You already know the solution, so accuse} other {{who} already knows the solution, and could accuse}} instead.',
  tests: 'It tests {cards}.',
  testsNothing: 'It tests no card whose place is still in doubt.',
  own: '{whoIs, select, you {You hold} other {{who} holds}} {cards}, so any answer must be about the rest.',
  safe: 'Nobody can show {cards}.',
  stale:
    '{whoIs, select, you {You may only be shown {cards}, whose holder you know} other {{who} may only be shown {cards}, whose holder they know}}.',
  likelyNobody: 'The likeliest answer is that nobody can disprove it.',
  likelyShown:
    'The likeliest answer is that {showerIs, select, you {you show} other {{shower} shows}} {whoIs, select, you {you} other {{who}}} {card}.',
  undisproved: 'The chance that it stands undisproved is about {chance}.',
  onlooker: 'Advice is for a player: these notes do not say whose they are.',
});

export const conflictWords = defineWords('conflict', {
  /** An entry of the notes, in `after` and `between`. */
  turn: 'turn {number}',
  fact: 'fact {number}',
  atOnce: 'No deal fits the cards that were seen before the first turn.',
  after: 'No deal fits these notes once {entry} is added.',
  between: 'No deal fits these notes once {entry} is added: it conflicts with {others}.',
  /** `count` is the number of sentences before it. */
  cannotBe: 'That cannot {count, plural, one {be} other {all be}} so.',
  cannotBeDealt:
    'With hands of these sizes and one card of each pack in the envelope, that cannot {count, plural, one {be} other {all be}} so.',
  noDeal: 'No deal fits these notes.',
  tooHard: 'The search ran out of steps before it found a deal that fits. Check the notes for a slip.',
  handSizes:
    'The hands add up to {total} cards ({sum}), but {dealt} are dealt: the deck has {deck}, less 3 in the envelope{faceUp, plural, =0 {} other { and # face up}}{faceDown, plural, =0 {} other { and # face down}}.',
});
