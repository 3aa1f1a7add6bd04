import { defineWords } from '../../../i18n/catalogue.js';

/** The five cards that a player may hold. The How names a weapon, but is not the Weapon in hand. */
export const slotWords = defineWords('slot', {
  who: 'Who',
  how: 'How',
  where: 'Where',
  weapon: 'Weapon',
  power: 'Power',
});

/** What happens in Cthluedo. `who` and `victim` are players; a `cultist` or `quarry` is a piece. */
export const cthluedoEventWords = defineWords('cthluedoEvent', {
  task: "{whoIs, select, you {Your} other {{who}'s}} task: sacrifice {quarry} with {how} in {where}.",
  heldWeapon: 'Weapon: {weapon}.',
  heldPower: 'Power: {power}.',
  /** `throws` is a list of `threwOne`. */
  initiative: 'For the first turn, {throws}.',
  threwOne: '{whoIs, select, you {you} other {{who}}} threw {face}',
  took: '{whoIs, select, you {You} other {{who}}} took {weapon} in {room}.',
  tookLeaving: '{whoIs, select, you {You} other {{who}}} took {weapon} in {room}, leaving {old} there.',
  tookUnseen:
    '{whoIs, select, you {You} other {{who}}} took face-down card {number} in {room}{dropped, select, true {, leaving the old Weapon there} other {}}.',
  tookNothing: '{whoIs, select, you {You} other {{who}}} took nothing.',
  attacked: '{whoIs, select, you {You} other {{who}}} attacked {cultist} in {room}!',
  lapsed: 'The attack on {cultist} came to nothing.',
  sacrificed:
    '{whoIs, select, you {You} other {{who}}} sacrificed {cultist} ({victimIs, select, you {you} other {{victim}}}) with {weapon} in {room}!',
  killed:
    '{whoIs, select, you {You} other {{who}}} killed {cultist} ({victimIs, select, you {you} other {{victim}}}) with {weapon} in {room}, but the gods wanted otherwise.',
  weaponLeft: "{dropped, select, true {The Weapon and the victim's own lie} other {The Weapon lies}} there now.",
  /** `play` is a Power with its targets: "Fold Space, to go to Old Barn". */
  announced: '{whoIs, select, you {You} other {{who}}} played {play}.',
  negated: '{whoIs, select, you {You} other {{who}}} played {answer}, so {power} had no effect.',
  decreed: 'The gods gave {whoIs, select, you {you} other {{who}}} a new quarry.',
  decreedThis: 'The gods gave {whoIs, select, you {you} other {{who}}} a new quarry: {quarry}.',
  relaxed: 'The gods grow impatient: from now on the {slot, select, how {How} other {Where}} need not match.',
  chanted: '{whoIs, select, you {You} other {{who}}} began to chant for {cultist} in {room}!',
  faltered: "{whoIs, select, you {Your} other {{who}'s}} chant for {cultist} came to nothing.",
  moonrise: 'The moon rises: from now on cultists may chant.',
  won: '{whoIs, select, you {You} other {{who}}} won!',
  nobodyWon: 'Nobody won.',
});

export const endingWords = defineWords('cthluedoEnding', {
  sacrifice: 'The sacrifice is made.',
  lastAlive: 'Only one cultist is left alive.',
  noQuarry: 'No living cultist has a quarry left.',
  dawn: 'Dawn has broken.',
});

/** Why a move is refused. None has a full stop, because the rule's number may follow. */
export const cthluedoRuleWords = defineWords('cthluedoRule', {
  drawWho: 'Each seat must draw a different Who, out of the cultists in play',
  drawHow: 'Each seat must draw a different How, out of the weapons',
  drawWhere: 'Each seat must draw a different Where, out of the locations',
  drawPower: 'Each seat must draw a different Power, out of the {count, plural, =8 {eight} other {#}}',
  ownWho: 'Nobody may draw their own Who',
  weaponEach: 'One Weapon card must lie in each location',
  dieEach: 'Each of the {count} seats still contending throws one die, from 1 to 6',
  initiativeLate: 'The throw for the first turn comes just after the deal',
  initiativeFirst: 'The dice have yet to settle who goes first',
  noDecree: 'Nobody is due a new quarry',
  decreeNext: '{whoIs, select, you {You are} other {{who} is}} the next to draw a new quarry',
  decreeLiving: 'A new quarry must be one of the other living cultists',
  decreeFirst: '{whoIs, select, you {You} other {{who}}} must draw a new quarry first',
  takeFirst: 'You must first take a Weapon or pass',
  takerFirst: '{whoIs, select, you {You} other {{who}}} must first take a Weapon or pass',
  nothingToTake: 'A Weapon can be taken only on entering a location that has one',
  noSuchCard: 'The pile in {room} has no card number {number}',
  othersAsked: 'Play waits while others are asked whether to answer with a Power',
  answerFirst: 'You must first answer with a Power or pass',
  nothingToPass: 'No question is open, so there is nothing to pass on',
  unarmed: 'You need a Weapon to attack',
  inCentre: 'Nobody can be killed in the centre',
  outside: 'You can attack only inside a location',
  alone: 'Nobody else is in this location',
  outOfReach: '"{name}" is not another living cultist in your location',
  entered: 'Entering a location ended your move',
  hemmedIn: 'Other cultists leave you no step to take',
  dead: 'The dead take no turns',
  noPower: 'You have no Power left to play',
  notHeld: 'You do not hold {power}',
  onlyNegating: 'Only {powers} can answer a Power',
  onlyRising: 'The dead can play only {powers}',
  notKilled: '{power} can be played only once you have been killed',
  nothingAnnounced: '{power} can be played only against a Power that has just been announced',
  noRival: '{power} needs another living cultist',
  nameRival: '{power} must name another living cultist',
  noSuchLocation: 'There is no location called "{name}"',
  thereAlready: '{cultist} is in {room} already',
});

/** Why scrying or chanting is refused, with no full stop. */
export const riteRuleWords = defineWords('riteRule', {
  notInForce: 'That house rule is not in force',
  enterFirst: 'You must be in a location, having entered one by your throw this turn',
  tooEarly: 'Nobody can chant until the moon rises, in round {round}',
  powerOnlyAnswers: 'With Chanting, {power} can be played only in answer to an attack',
  nobody: 'No other cultist is alive',
  noSuchTarget: '"{name}" is neither a location with cards in it nor another living cultist',
  noSuchCultist: '"{name}" is not another living cultist',
});

export const cthluedoFormWords = defineWords('cthluedoForm', {
  noSuchPower: 'A "power" move must name one of {powers}.',
});
