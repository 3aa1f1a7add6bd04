import { defineWords } from '../i18n/catalogue.js';

// A case is solved by taking each statement at its word, so a translation must keep its logic exactly.
// `first`, `second` and `cards` are cards. `other` and `who` are witnesses, who hold cards but are none.

export const testimonyWords = defineWords('testimony', {
  has: 'I have <b>{first}</b>. There, I have said it.',
  lackTwo: 'I have neither <b>{first}</b> nor <b>{second}</b>.',
  lackAll: 'I have none of these: <b>{cards}</b>.',
  /** So the speaker has one of them or more. */
  showed: 'I was asked about <b>{cards}</b>, and I showed one of them.',
  oneOfTwo: 'I have <b>{first}</b> or <b>{second}</b>, but not both.',
  twoOfThree: 'I have exactly two of these: <b>{cards}</b>.',
  /** The speaker may have one of them, or neither. */
  notBoth: 'I do not have both <b>{first}</b> and <b>{second}</b>.',
  myPack: 'My hand has <b>{amount}</b>.',
  oneOfUs: 'Either {other} has <b>{first}</b>, or I do.',
  neither: 'You will not find <b>{first}</b> or <b>{second}</b> on {other}, or on me.',
  /** The other card is in neither of the two hands. */
  betweenUs: 'Between us, {other} and I have exactly one of <b>{first}</b> and <b>{second}</b>.',
  theirPack: 'My neighbours, {who}, have <b>{amount}</b> between them.',
  /** So the envelope does not hold all three. */
  accused: 'I made an accusation: <b>{cards}</b>. At least one of them was wrong.',
  glimpsed: 'I peeked in the envelope. It holds exactly {count, plural, one {one} other {two}} of <b>{cards}</b>.',
  dealtOut: 'I saw <b>{first}</b> being dealt, so it is not in the envelope.',
  /** These three are the `amount` above. */
  suspects: '{count, plural, =0 {no suspects} one {exactly one suspect} other {exactly # suspects}}',
  weapons: '{count, plural, =0 {no weapons} one {exactly one weapon} other {exactly # weapons}}',
  rooms: '{count, plural, =0 {no rooms} one {exactly one room} other {exactly # rooms}}',
  /** These three spell out what a statement means. */
  inHand:
    '{who} holds {bound, select, none {none} least {at least {count}} most {at most {count}} other {exactly {count}}} of these: {cards}.',
  inHands:
    'Taken together, {who} hold {bound, select, none {none} least {at least {count}} most {at most {count}} other {exactly {count}}} of these: {cards}.',
  inEnvelope:
    'The envelope holds {bound, select, none {none} least {at least {count}} most {at most {count}} other {exactly {count}}} of these: {cards}.',
  /** Stands where a witness's name could: as `holder`, or among `holders`. */
  envelope: 'the envelope',
});

export const reasonWords = defineWords('dailyReason', {
  supposeNot: 'Suppose that {holder} does not hold <b>{card}</b>.',
  suppose: 'Suppose that {holders} holds <b>{card}</b>.',
  inside:
    "{source, select, statement {By statement {number}} hand {To fill {who}''s hand} other {To give the envelope one card of each kind}}, {cards} must be held by {holders}.",
  outside:
    "{source, select, statement {By statement {number}} hand {With {who}''s hand full} other {With only one card of each kind in the envelope}}, {cards} cannot be held by {holders}.",
  broken:
    '{source, select, statement {That goes against statement {number}.} hand {Then {who} cannot hold exactly {number} cards.} other {Then the envelope cannot hold exactly one card of each kind.}}',
  so: 'So {holder} holds <b>{card}</b>.',
});
