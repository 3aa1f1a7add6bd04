import { defineWords } from '../../../../i18n/catalogue.js';

export const cthluedoFinaleWords = defineWords('cthluedoFinale', {
  blow: 'A blow falls, and something stirs…',
  over: 'The night is over. These were the hunted…',
  sacrifice: '<b>{victim}</b> was cornered in <b>{room}</b>, and struck down with <b>{weapon}</b> by <b>{killer}</b>.',
  pleased: 'A dark god is pleased.',
  lastAlive:
    'The gods asked for <b>{victim}</b>, with <b>{weapon}</b>, in <b>{room}</b>, but must make do with <b>{killer}</b>, the last cultist alive.',
  inherits: 'Nobody is left to object.',
  noQuarry: 'The hunt ran out of prey: no living cultist has a quarry left.',
  dawn: 'Dawn breaks with the sacrifice unmade.',
  hunted: '{whoIs, select, you {You} other {{who}}} hunted {quarry}',
  hungry: 'The gods go hungry.',
});
