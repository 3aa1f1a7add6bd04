import { defineWords } from '../../../i18n/catalogue.js';

export const hintWords = defineWords('hint', {
  hint: 'Hint',
  close: 'Close the hint',
  thinking: 'Thinking…',
  enter: 'Enter {room}.',
  passage: 'Take the secret passage to {room}.',
  headFor: 'Now head for {room}.',
  rollAndHeadFor: 'Roll, and head for {room}.',
  stepOut: 'Now step out, so as to come back into {room}.',
  rollAndStepOut: 'Roll, and step out, so as to come back into {room}.',
});
