import { defineWords } from '../../../i18n/catalogue.js';

export const lessonWords = defineWords('lesson', {
  title: 'Learn {edition}',
  /** The learner's name at the table. */
  newcomer: 'Newcomer',
  progress: 'Lesson',
  /** Only "Skip" is seen; the rest is heard. */
  skip: 'Skip<unseen> the lesson</unseen>',
  next: 'Next',
  pressNext: 'Press Next.',
  /** Answers a legal move that the coach did not ask for. */
  notNow: 'In a real game you could. For now: {instruction}',
  followCoach: 'Follow the coach.',
  playForReal: 'Play a real game',
  readRules: 'Read the rules',
});
