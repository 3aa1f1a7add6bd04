import { defineWords } from '../i18n/catalogue.js';

/** Titles of cases, in the manner of old detective films. */
export const caseTitleWords = defineWords('caseTitle', {
  lastTake: 'The Last Take',
  deadAir: 'Dead Air',
  wrap: 'That Is a Wrap',
  fade: 'Fade to Black',
  quiet: 'Quiet on Set',
  reel: 'The Missing Reel',
  call: 'An Early Call',
  shadow: 'A Shadow in the Shot',
  lunch: 'No Break for Lunch',
  understudy: 'The Understudy',
  rushes: 'Something in the Rushes',
  mark: 'X Marks the Spot',
  script: 'Not in the Script',
  credits: 'Before the Credits',
  spotlight: 'The Cold Spotlight',
  secondUnit: 'The Second Unit',
  blackout: 'Nine Seconds of Darkness',
  double: 'Double Exposure',
  jar: 'The Unopened Jar',
});

export const openingWords = defineWords('caseOpening', {
  take: 'Take forty-one was perfect. Only when the applause had died did anyone notice that {victim} had not joined in.',
  lights: 'The lights failed for nine seconds. When they came back, {victim} was past caring about the budget.',
  lunch: '{victim} had never missed a free lunch. At ten past one, somebody went to look.',
  rushes:
    'The morning’s rushes show an empty chair, a swinging door and, at the edge of the frame, the boots of {victim}.',
  phone:
    'A telephone rang through the whole of the last scene. It was in the pocket of {victim}, who would not be answering.',
  speech: '{victim} had called everyone in to announce some cuts. Somebody made one first.',
  rain: 'The rain machine ran all night. The cleaner who turned it off found {victim}, perfectly dry and perfectly dead.',
});

/** What a witness says before a statement, in character. None may sound like a fact about the cards. */
export const voiceWords = defineWords('voice', {
  ottoIris: 'Let me shed some light.',
  halFApple: 'Nobody ever asks me.',
  dollyZoom: 'Come closer. No, further back.',
  mikeNShott: 'You did not hear this from me.',
  annaMorphic: 'Picture the scene, darling.',
  barneyDawes: 'I will not keep you in the dark.',
  connieNewity: 'It is all in my notes.',
  cliffHanger: 'Wait for it…',
  fayTublack: 'I shall cut this short.',
  izzyRolling: 'Quiet, please!',
  sandyBaggs: 'Can’t stop, but listen.',
  artiePartment: 'Strictly behind the scenes:',
  tillyPrompter: 'Is this my line? Ah, yes.',
  rexFocus: 'It is coming back to me.',
});

/** The same, for any witness. */
export const asideWords = defineWords('aside', {
  insist: 'Oh, very well.',
  lawyer: 'I should ring my lawyer.',
  honest: 'Cross my heart.',
  writeDown: 'Write this down.',
  again: 'You again?',
});

export const caseStoryWords = defineWords('caseStory', {
  ownOpening: '{victim} is dead, and everybody was somewhere else.',
  ownOpeningUnnamed: 'There has been a murder, and everybody was somewhere else.',
  task: '{who} hold the cards, all but the three in the envelope. They never lie, but they say as little as they can.',
  /** All three are cards. */
  solved: 'It was {suspect}, with {weapon}, in {room}.',
  confession: 'Faced with your proof, {suspect} asked only how you knew. You had not guessed once.',
  caught: 'It took a false start or two, but the proof held, and {suspect} went quietly.',
});
