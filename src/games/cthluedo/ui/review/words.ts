import { defineWords } from '../../../../i18n/catalogue.js';

/** `hunter` is a player. `quarry` and `cultist` are pieces. */
export const huntStoryWords = defineWords('huntStory', {
  round: 'Round {round}',
  dead: '{who}, dead',
  /** Each tag puts a card's picture beside its name. */
  task: '<quarryCard>{quarry}</quarryCard> with <howCard>{how}</howCard> in <whereCard>{where}</whereCard>',
  held: 'Weapon: {weapon}. Power: {power}.',
  noWeapon: 'none',
  noPower: 'none',
  pile: 'In {room}',

  hunts: 'Who hunted whom',
  hunted: 'Hunted <task></task>',
  huntedLater: '<jump>From round {round}</jump> <task></task>',
  huntedAs: '<jump>From round {round}</jump> as {cultist}: <task></task>',

  misses: 'Near misses',
  noMisses: 'No hunter came within one card of a sacrifice and missed it.',
  unarmed: '{hunter} was with {quarry} in {room}, but held no Weapon.',
  wrongWeapon: '{hunter} was with {quarry} in {room}, but held {weapon}, not {how}.',
  wrongPlace: '{hunter} was with {quarry} in {room}, holding {weapon}, but the gods wanted it done in {where}.',
  foiled:
    '{hunter} was with {quarry} in {room} and attacked with {weapon}. It would have won, but a Power got in the way.',
  lostChance: `{hunter} was with {quarry} in {room}, holding {weapon}. {why, select,
    killed {One blow would have won, but the hunter was killed first.}
    forestalled {One blow would have won, but somebody else killed the quarry first.}
    exchanged {One blow would have won, but the hunter changed bodies first.}
    parted {One blow would have won, but they parted first.}
    disarmed {One blow would have won, but the hunter lost that Weapon first.}
    misaligned {One blow would have won, but the hunter’s Where changed first.}
    other {One blow would have won, but the game ended first.}}`,

  chants: 'Chants',
  chant: `{hunter} chanted for {cultist} in {room}. {kind, select,
    earnest {It was in earnest: that killing was the sacrifice that the gods wanted.}
    fetch {It was to get {how}, which that cultist held.}
    other {It was a bluff: that killing would not have won.}}`,

  journeys: 'The Weapons’ journeys',
  /** `holder` is a player or a location. */
  firstStop: '{holder} <small>the deal</small>',
  stop: '{holder} <small>round {round}</small>',
});
