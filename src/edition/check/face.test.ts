import { expect, it } from 'vitest';
import { orThrow } from '../../core/refusal.js';
import { readEdition } from '../read.js';
import { writeEdition } from '../write.js';

const file = (face: string, weapon = 'Mug') => `format: 1
game: clou
title: Ours
suspects: [{ name: Priya, face: ${face} }, Tom, Wen]
weapons: [${weapon}, Pen, Tray]
rooms: [Hall, Roof, Yard, Shed]
`;

it('keeps the parts that were given and no others, through writing and reading', () => {
  const edition = orThrow(readEdition(file('{ hair: Bob, hat: none, hairColour: grey }')));
  expect(edition.suspects.map(({ face }) => face)).toEqual([
    { hair: 'bob', hat: 'none', hairColour: 'grey' },
    undefined,
    undefined,
  ]);
  expect(readEdition(writeEdition(edition))).toEqual({ ok: true, value: edition });
});

it.each([
  [file('{ hat: berett }'), /line 4.*hat.* of a face cannot be .*berett.*Did you mean .*beret/i],
  [file('{ age: 40 }'), /Choose one of these: adult, young, old\./],
  [file('{ age: [old] }'), /Choose one of these: adult, young, old\./],
  [file('{ hat: constructor }'), /cannot be .*constructor/],
  [file('{ hairColor: grey }'), /hairColor.*Did you mean .*hairColour/],
  [file('smiling'), /is not a set of parts\. Write it like \{ hair: bob, hat: beret \}/],
  [file('{}', '{ name: Mug, face: { hat: cap } }'), /line 5.*Only the cards under/i],
])('refuses a faulty face, and says what to do: %#', (text, reason) => {
  const outcome = readEdition(text);
  expect(outcome.ok || outcome.refusal.message).toMatch(reason);
});
