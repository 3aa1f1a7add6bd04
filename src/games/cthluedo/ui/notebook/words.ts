import { defineWords } from '../../../../i18n/catalogue.js';

export const weaponPadWords = defineWords('weaponPad', {
  weapons: 'Weapons',
  secrets: 'Secrets',
  caption: 'Where each Weapon is',
  /** Heads the narrow column for Weapons that are in somebody's hand. */
  held: 'Held',
  keyYes: 'The Weapon is here. A number is its place in the pile.',
  keyNo: 'It is not here.',
  /** A card's place in a pile. */
  place: '{place, selectordinal, one {#st} two {#nd} few {#rd} other {#th}}',
  /** This and the next four are what one box of the grid says. */
  here: 'lies here',
  inPile: 'lies here, {place} in the pile',
  notHere: 'not here',
  youHold: 'you hold it',
  holds: '{who} holds it',
  accountedFor: 'Accounted for',
  noneSeen: '{whoIs, select, you {You have} other {{who} has}} seen no Weapon yet.',
  noneShown: 'You have seen no Weapon yet.',
  /** `whereabouts` is one of the three messages after these two. */
  weapon: '<b>{weapon}</b>: {whereabouts}',
  weaponNeeded: '<b>{weapon}</b> ({whoIs, select, you {your} other {{who}’s}} How): {whereabouts}',
  heldBy: 'held by {cultist}',
  aloneIn: 'the only card in {room}',
  piledIn: 'the {place} of {count, plural, one {# card} other {# cards}} in {room}',
  glimpse:
    'In round {round} {whoIs, select, you {you} other {{who}}} glimpsed {rivalIs, select, you {your} other {{rival}’s}} {slot}: <b>{card}</b>.',
  whoHoldsWhat: 'Who holds what now',
  /** In place of the name of a Weapon or a Power. */
  unknown: 'unknown',
  none: 'none',
  powers: 'Powers',
  powerSpent: '<s>{power}</s>: spent by {whoIs, select, you {you} other {{who}}}',
  powerHeld: '<b>{power}</b>: held by {whoIs, select, you {you} other {{who}}}',
  powerUnseen: '<b>{power}</b>: not seen',
});
