import { defineWords } from '../../../i18n/catalogue.js';

export const cthluedoKitWords = defineWords('cthluedoKit', {
  origin: 'Cthluedo appeared on the Chocolate Ocelot blog in December 2018.',
  roundTrackAdvice:
    'Start a coin on 1, and move it on whenever the turn reaches or passes the player who went first. "Any Where" and "Any How" last from that round on, and count only with the house rule Impatient gods.',
  /** One short word on the round track: from here on cultists may chant. */
  moonrise: 'Moonrise',
  moonriseAdvice: '"Moonrise" counts only with Chanting.',
  pile: 'Its Weapon cards lie below, face down. Add new ones on the right.',
  piles: 'Places for the piles',
  pilesAdvice:
    "Cut these out and lay them round the board, each near its location. A location's pile is a row of cards under its place.",
  powers: 'Powers reference',
  powersAdvice:
    "Keep this where everyone can read it. A Power works once, in anyone's turn, when no question is open and no dice are in the air. Announce it and its targets, then give the others a chance to negate it.",
  roundTrack: 'Round track',
  anyWhere: 'Any Where',
  anyHow: 'Any How',
  dawn: 'Then dawn',
  hook: 'One of you will be sacrificed tonight.',
  /** The heading on a card of the spare pack. */
  spare: 'Spare',
  sparePack: 'The spare pack, for new quarries',
  pieces: 'Pieces',
  weaponsSeen: 'Weapons seen',
  rivals: 'Rivals',
  newQuarries: 'New quarries',
  /** The first new quarry that a player draws. */
  first: 'First',
  second: 'Second',
  third: 'Third',
  notebookAdvice:
    'Cut down the middle. Note where you have seen or left each Weapon (the emblems are those on the board), and what you learn about your rivals.',
  pack: '{slot, select, who {Who cards} how {How cards} where {Where cards} weapon {Weapon cards} other {Power cards}}',
});
