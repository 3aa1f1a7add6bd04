import { defineWords } from '../../../../i18n/catalogue.js';

// For each Power: its `effect`, short enough for a card; `when` it can be played; its `variant` under a house rule; a
// `play` of it, with its targets; what came of it; and why it is refused, with no full stop.
// `who` and `rival` are players, and a `cultist` is a piece.

export const notDeadWords = defineWords('notDead', {
  effect: 'Rise again in the centre, with no Weapon.',
  when: 'While you are dead. It is too late against a winning sacrifice.',
  variant: 'With Revenants, rise where you fell, and you may take a card there.',
  rose: '{cultist} ({whoIs, select, you {you} other {{who}}}) rose from the dead, in the centre.',
  roseIn: '{cultist} ({whoIs, select, you {you} other {{who}}}) rose from the dead, in {room}.',
});

export const foldSpaceWords = defineWords('foldSpace', {
  effect: 'Step straight into any other location.',
  when: 'At any moment, even to escape a blow.',
  play: '{power}, to go to {room}',
  /** Also after Uncanny Summons. */
  transported: '{cultist} ({whoIs, select, you {you} other {{who}}}) appeared in {room}.',
});

export const uncannySummonsWords = defineWords('uncannySummons', {
  effect: 'Send another living cultist to any location that they are not in.',
  when: 'At any moment.',
  variant: 'With Chanting, only in answer to an attack.',
  play: '{power}, to send {cultist} to {room}',
});

export const weirdSightWords = defineWords('weirdSight', {
  effect: "Peek at a living rival's Who, How, Where, Weapon or Power.",
  when: 'At any moment. Everyone learns which card you chose, but not what it says.',
  variant: 'With Scrying, also see the cards in every location.',
  play: "{power}, to see {cultist}'s {slot}",
  saw: "{whoIs, select, you {You} other {{who}}} saw {rivalIs, select, you {your} other {{rival}'s}} {slot}.",
  sawThis:
    "{whoIs, select, you {You} other {{who}}} saw {rivalIs, select, you {your} other {{rival}'s}} {slot}: {card}.",
  /** To scry is to see from afar, by magic. */
  scried: '{whoIs, select, you {You} other {{who}}} scried the cards in {rooms}.',
  scriedThis: '{whoIs, select, you {You} other {{who}}} saw {weapons} in {room}.',
  nothingToSee: '{cultist} holds no {slot} to look at',
});

export const mentalExchangeWords = defineWords('mentalExchange', {
  effect: 'Trade bodies with a living rival. Each body keeps its place, Weapon and Power; you keep your task.',
  when: 'At any moment, even if it makes you your own quarry.',
  play: '{power}, to swap bodies with {cultist}',
  exchanged:
    '{whoIs, select, you {You} other {{who}}} and {rivalIs, select, you {you} other {{rival}}} swapped bodies: it is now {cultist} for {whoIs, select, you {you} other {{who}}} and {rivalCultist} for {rivalIs, select, you {you} other {{rival}}}.',
});

export const occultTheftWords = defineWords('occultTheft', {
  effect: "Steal a living rival's Weapon. Any that you held joins your location's pile.",
  when: 'When a rival is armed. If you are too, only from inside a location.',
  play: "{power}, to steal {cultist}'s Weapon",
  stole: "{whoIs, select, you {You} other {{who}}} stole {rivalIs, select, you {your} other {{rival}'s}} Weapon.",
  stoleThis:
    "{whoIs, select, you {You} other {{who}}} stole {rivalIs, select, you {your} other {{rival}'s}} Weapon: {weapon}.",
  dropped: 'The old one lies in {room}.',
  unarmed: '{cultist} holds no Weapon to steal',
  allUnarmed: 'Nobody else holds a Weapon to steal',
  nowhereToDrop: 'To steal a second Weapon you must be in a location, where the first can be left',
});

export const indomitableWillWords = defineWords('indomitableWill', {
  effect: 'Cancel the Power just announced. Both cards are spent.',
  when: 'Only in answer to another Power.',
});

export const astralMisalignmentWords = defineWords('astralMisalignment', {
  effect: 'Trade Where cards with a living rival, unseen. Then each looks at the new one.',
  when: 'At any moment.',
  play: '{power}, to swap Where cards with {cultist}',
  swapped:
    '{whoIs, select, you {You} other {{who}}} and {rivalIs, select, you {you} other {{rival}}} swapped Where cards.',
  swappedThese:
    '{whoIs, select, you {You} other {{who}}} and {rivalIs, select, you {you} other {{rival}}} swapped Where cards: it is now {where} for {whoIs, select, you {you} other {{who}}} and {rivalWhere} for {rivalIs, select, you {you} other {{rival}}}.',
});
