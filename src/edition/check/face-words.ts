import { defineWords } from '../../i18n/catalogue.js';

/** "face", its parts and their choices are words of the file format, and are not translated. */
export const faceFaultWords = defineWords('faceFault', {
  notParts: '"face" is not a set of parts. Write it like {example}.',
  notPerson: 'Only the cards under "suspects" can have a "face". Remove it.',
  unknownChoice: 'The "{part}" of a face cannot be {text}.',
  choices: 'Choose one of these: {choices}.',
});
