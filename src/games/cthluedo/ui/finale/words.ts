import { defineWords } from '../../../../i18n/catalogue.js';

export const cthluedoFinaleWords = defineWords('cthluedoFinale', {
  blow: 'A blow falls, and something stirs…',
  over: 'The night is over. These were the hunted…',
  sacrifice: '<b>{killer}</b> cornered <b>{victim}</b> in <b>{room}</b>, and struck with <b>{weapon}</b>.',
  pleased: 'A dark god is pleased.',
  lastAlive: '<b>{killer}</b> set out to find <b>{victim}</b>, and is now the last cultist alive.',
  inherits: 'The night has no other heir.',
  noQuarry: 'The hunt ran out of prey: no living cultist has a quarry left.',
  dawn: 'Dawn breaks with the sacrifice unmade.',
  hunted: '{whoIs, select, you {You} other {{who}}} hunted {quarry}',
  hungry: 'The gods go hungry.',
});
