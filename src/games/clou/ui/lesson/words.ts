import { defineWords } from '../../../../i18n/catalogue.js';

/** What the coach says, in order. Bo and Cy are the other players; cards and buttons must be named as on the screen. */
export const clouLessonWords = defineWords('clouLesson', {
  murder:
    'Colonel Mayonnaise is dead. Three hidden cards say who did it, with what, and where. Every other card is in someone’s hand, so the nine in yours are innocent.',
  roll: 'You are Otto Iris. Questions are asked inside rooms, so get moving: press Roll.',
  enter: 'A room needs no exact throw. Enter Studio A: choose it on the board, or press its button.',
  suggest: 'Test a theory. Suggest Fay Tublack with the Shotgun Mic.',
  firstOnLeft: 'The first player on your left with any of the three cards must show you one.',
  ticked:
    'Bo has the Shotgun Mic, so that is not the weapon, and your notebook has ticked it off. A shown card ends your turn.',
  watchBo: 'Watch Bo’s turn. Other people’s questions are clues too.',
  inferred:
    'Cy showed Bo a card: Rex Focus, the Stinger or Prop Cage. You could not see it, but you hold two of those yourself. So Cy has the Stinger!',
  cyNext: 'Now it is Cy’s turn.',
  show: 'Cy suspects you, and has dragged your piece along. You hold two of the cards named. Show either: only Cy sees it.',
  passage: 'You cannot suggest where you were dragged, but corner rooms have secret passages. Press Passage.',
  trick:
    'A trick: name a card of your own, so that any answer is about the other two. Suggest Cliff Hanger with the Clap.',
  oneLeft:
    'Nobody has Cliff Hanger or Kitchen A, and nor do you: they are in the solution. And of the six weapons you hold three, Bo has the Shotgun Mic and Cy the Stinger. One is left.',
  accuse: 'You get one accusation, and a wrong one puts you out. Press Accuse: Cliff Hanger, the Final Cut, Kitchen A.',
  farewell: 'That’s a wrap. A real game takes more questions, and the others will be reasoning too.',
});
