import { defineWords } from '../i18n/catalogue.js';

export const fairnessWords = defineWords('fairness', {
  apart: 'The corridors do not join "{room}" to every other room.',
  lonely:
    '"{room}" is {steps, plural, one {# step} other {# steps}} from the nearest room, and the usual throw is {usual}.',
  remote:
    '"{room}" is out of the way: {far, plural, one {# step} other {# steps}} from other rooms on average, against {near} for "{central}".',
  headStart: '"{room}" is {far, plural, one {# step} other {# steps}} from the centre, and "{nearest}" only {near}.',
});
