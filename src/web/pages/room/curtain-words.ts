import { defineWords } from '../../../i18n/catalogue.js';

export const curtainWords = defineWords('curtain', {
  iAm: 'I am {who}',
  /** The one name for handing a shared device to someone who will look at their cards. */
  pass: 'Pass the device',
  whoAreYou: 'Whoever takes it sees their cards, so the others look away. Who has it now?',
  anyone: 'Anyone respond?',
  /** It answers "Anyone respond?" */
  nobody: 'Nobody',
  passTo: 'Pass the device to {who}',
  hasSecret: '{who} has a secret to see. Everyone else, look away.',
  later: 'Later',
  /** "It" is the device. */
  aloneNow: 'It is {who}’s alone from now on.',
  notSeen:
    '{count, plural, one {{players} has not seen their cards yet.} other {{players} have not seen their cards yet.}}',
  eyesOnly: 'For {who}’s eyes only',
  next: '{who} is next.',
  hide: 'Hide my cards',
});
