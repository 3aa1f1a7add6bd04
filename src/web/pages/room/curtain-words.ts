import { defineWords } from '../../../i18n/catalogue.js';

export const curtainWords = defineWords('curtain', {
  iAm: 'I am {who}',
  yourEyesOnly: 'For your eyes only',
  whoAreYou: 'Take the device, and let the others look away. Who are you?',
  anyone: 'Anyone respond?',
  /** This and the next answer "Anyone respond?" */
  nobody: 'Nobody',
  iDo: 'I do',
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
