import { defineWords } from '../../../../i18n/catalogue.js';

export const cthluedoTableWords = defineWords('cthluedoTable', {
  round: 'Round {round}',
  roundOf: 'Round {round} of {dawn}',
  locations: 'Locations',
  attack: 'Attack',
  powerKey: 'Play a Power',
  takeOnly: 'Take the card',
  take: 'Take card {number}',
  play: 'Play {power}',
  /** A picker follows. */
  aim: 'Play {power}…',
  pass: 'Pass',
  pastime: 'You are dead. Your notebook stays open: work out who is hunting whom.',
  willRise: 'You will rise in the centre as your next turn begins.',
  yourWhere: 'your Where',
  pile: '{count, plural, one {# face-down Weapon} other {# face-down Weapons}}',
  cards: '{count, plural, =0 {no cards} one {# face-down card} other {# face-down cards}}',
  /** `place` is "in Old Barn", or the like. */
  seat: '{whoIs, select, you {You ({piece}) are} other {{who} ({piece}) is}} {dead, select, true {dead} other {{place}}}{holds, select, both {, with a Weapon and a Power} weapon {, with a Weapon} power {, with a Power} other {}}.',
  dead: 'Dead',
  weaponInitial: 'W',
  powerInitial: 'P',
  /** These five stand on a card, or after a name. */
  isDead: 'dead',
  inHand: 'in hand',
  toFind: 'to find',
  here: 'here',
  anyWillDo: 'any will do',
  noWeapon: 'No Weapon',
  noPower: 'No Power',
  power: '<b>{power}.</b> {effect}',
  relaxing:
    '{left, plural, =1 {After this round} other {In # rounds}}, the {slot, select, where {Where} other {How}} will no longer have to match.',
  moonrise: '{left, plural, =1 {After this round} other {In # rounds}}, the moon rises and chanting begins.',
  chanting: '{whoIs, select, you {You are} other {{who} is}} chanting for {cultist} in {room}.',
  dawn: '{left, plural, =1 {After this round} other {In # rounds}}, dawn breaks and nobody wins.',
});

export const cthluedoPromptWords = defineWords('cthluedoPrompt', {
  rollOrAttack: 'Roll the dice or attack.',
  attackOrEnd: 'Attack or end your turn.',
  attack: 'Attack.',
  walkingRule: 'A Weapon lies face down in each location. Find your How.',
  takingRule: 'You see it once you have it. You can hold only one.',
  endOrPower: 'End your turn, or play your Power first.',
  plays: '{whoIs, select, you {You play} other {{who} plays}} {power}.',
  attacks: '{whoIs, select, you {You attack} other {{who} attacks}} {cultist}!',
  take: 'Take a face-down Weapon in {room}, or pass.',
  swap: 'Swap {weapon} for a face-down Weapon in {room}, or pass.',
  swapUnseen: 'Swap your Weapon for a face-down one in {room}, or pass.',
  answer: 'Play {power}, or pass.',
  noAnswer: 'Your Power cannot answer this, so pass.',
  dead: 'You are dead.',
  risk: 'If you pass, the game may end before you can play it.',
  mayTake: '{who} may take a Weapon in {room}.',
  willRise: 'Will the dead rise?',
  waitingForMany: 'Waiting for {count, plural, one {# player} other {# players}}.',
  waiting: 'Waiting for {players}.',
});

export const cthluedoNewsWords = defineWords('cthluedoNews', {
  negated: 'Negated!',
  attacked: 'An attack!',
  lapsed: 'A narrow escape',
  killed: 'Murder!',
  rose: 'Back from the dead',
  exchanged: 'Minds exchanged',
  chanted: 'A chant begins',
  faltered: 'The chant is broken',
  moonrise: 'The moon rises',
  relaxed: 'The gods grow impatient',
  /** The rest stand above a card. */
  took: 'You take',
  glimpsed: '{who}’s {slot} card is',
  scriedRival: '{who}’s quarry and Weapon are',
  scried: 'In {room} you see',
  stole: '{whoIs, select, you {You steal} other {{who} steals your Weapon}}',
  misaligned: 'Your Where is now',
  decreed: 'The gods name your new quarry',
  drew: 'Your sacrifice: who, how and where',
});

export const cthluedoPickerWords = defineWords('cthluedoPicker', {
  attackWith: 'Attack with {weapon}',
  attackUnseen: 'Attack with your Weapon',
  strike: 'Strike',
  victim: 'Victim',
  yourQuarry: 'your quarry',
  sacrifice: 'This is your sacrifice. If the blow falls, you win.',
  notSacrifice: 'This is not your sacrifice: {reasons}. The kill would cost you your Weapon.',
  swapsWeapons: 'This is not your sacrifice: {reasons}. You would leave your Weapon here, and take theirs.',
  reason: '{slot, select, who {your quarry is} how {your How is} other {your Where is}} {card}',
  unseen: 'Only your cards can tell whether this is your sacrifice. Any other kill would cost you your Weapon.',
  cultist: 'Cultist',
  location: 'Location',
  card: 'Card',
  choose: 'Choose {things}.',
  aCultist: 'a cultist',
  aLocation: 'a location',
  aCard: 'a card',
  play: 'Play it',
  notNow: 'It cannot be played just now.',
  kept: 'Your choices are kept.',
});

/** The two rites that can end a turn. To scry is to see from afar, by magic. */
export const riteWords = defineWords('rite', {
  /** This and the next are buttons. */
  scry: 'Scry',
  chant: 'Chant',
  mayScry: 'Scry to end your turn.',
  mayChant: 'Chant, or end your turn.',
  mayDoEither: 'Scry or chant to end your turn.',
  chantToWin: 'Chant for {cultist}, your quarry. If nobody stops you, you can make your sacrifice next turn.',
  attackFirst: 'You may attack first.',
  scryRule: 'See the cards in any one location, or a cultist’s Who and Weapon. It ends your turn.',
  target: 'Location or cultist',
  /** After the name of a location or a cultist whose cards the player knows already. */
  seen: 'seen',
  look: 'Look',
  chooseTarget: 'Choose a location or a cultist.',
  chantRule: 'If you are still here when your next turn begins, the cultist is drawn in. Everyone hears you.',
  begin: 'Begin the chant',
  wouldWin: 'If nobody stops you, you can make your sacrifice next turn.',
  wouldNotWin: 'Killing them here would not win, but the others do not know that.',
  chantingRule: 'To win, chant for your quarry in your Where, holding your How.',
});

export const cthluedoRevealWords = defineWords('cthluedoReveal', {
  whoHunted: 'Who hunted whom',
  /** Each tag is a card. */
  task: '<who></who> with <how></how> in <where></where>',
  held: 'Held {weapon}.',
  heldNone: 'Held no Weapon.',
  unplayed: 'Never played {power}.',
  whereLay: 'Where the Weapons lay',
});
