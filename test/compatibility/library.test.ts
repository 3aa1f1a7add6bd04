import { expect, test } from 'vitest';
import * as library from '../../src/index.js';
import { callsOf, plainData } from './calls.js';
import { fixture } from './released.js';

const { calls, setupOf } = callsOf(library);

test.each(Object.entries(JSON.parse(fixture('release-1/answers.json'))))('as released: %s', (name, answer) => {
  expect({ answer: plainData(calls[name]()) }).toMatchObject({ answer });
});

test.each(['clou', 'cthluedo'])('describeEvent words every kind of event of %s as released', (game) => {
  const setup = setupOf(game);
  const released = JSON.parse(fixture('release-1/events.json'))[game];
  const now = released.map(({ event, viewer }) => ({
    event,
    viewer,
    text: library.describeEvent(setup, event, viewer),
  }));
  expect(now).toEqual(released);
});
