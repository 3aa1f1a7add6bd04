import { defineWords } from '../../../i18n/catalogue.js';

export const clouKitWords = defineWords('clouKit', {
  origin: 'Clou is a game by OHD Studios.',
  pieces: 'Pieces and weapon tokens',
  envelope: 'Solution envelope',
  makingEnvelope:
    'Use thick paper, so that nothing shows through. Cut on the solid line, fold everything backwards on the dashed ones, and glue the two tabs inside the plain panel.',
  solution: 'The solution',
  closedSet: 'Closed set. Open only to accuse.',
  hook: 'Who killed the victim?',
  who: 'Who?',
  what: 'What?',
  where: 'Where?',
  notebookAdvice:
    "Cut down the middle. Write the players' initials above the columns. Tick a card that someone holds, and cross one that they cannot hold.",
});
