import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { orThrow, readEdition, readNotes, readRecord, replay, seededRandom, solve } from '../../src/index.js';
import { randomMove } from '../support/random-play.js';

// These files were saved by a released version. Never regenerate them: make the code read them.
const fixture = (name) => readFileSync(new URL(`../fixtures/format-1/${name}`, import.meta.url), 'utf8');
const lastPosition = (name) => [...replay(orThrow(readRecord(fixture(`${name}.json`))))].map(orThrow).at(-1);

describe('files of format 1', () => {
  test.each([
    ['clou-finished', 216, 3],
    ['cthluedo-finished', 189, 1],
  ])('the record %s opens whole', (name, seen, winner) => {
    const { edition, rules, seats } = JSON.parse(fixture(`${name}.json`));
    expect(lastPosition(name)).toMatchObject({ seen, result: { winner }, setup: { edition, rules, seats } });
  });

  test.each([
    ['clou-unfinished', [3]],
    ['cthluedo-unfinished', [0]],
  ])('the record %s stops at an open question, and can be played on to an end', (name, waiting) => {
    let position = lastPosition(name);
    expect(position.waiting()).toEqual(waiting);
    const random = seededRandom(1);
    while (!position.result && position.seen < 20_000) position = orThrow(position.play(randomMove(position, random)));
    expect(position.view('public').revealed).not.toBeNull();
  });

  test('a whole edition opens unchanged', () => {
    const saved = parse(fixture('edition.yaml'));
    const opened = orThrow(readEdition(fixture('edition.yaml')));
    expect({ ...opened, board: opened.board.trim() }).toEqual({ ...saved, board: saved.board.trim() });
  });

  test('an edition of names alone gets the board that may already have been printed for it', () => {
    const { suspects, board } = orThrow(readEdition(fixture('names-only.yaml')));
    expect(suspects.map(({ name }) => name)).toEqual(['No', '007', '1984']);
    expect(board.trim()).toBe(fixture('names-only.board.txt').trim());
  });

  test('notes open whole, and mean what they meant', () => {
    const notes = orThrow(readNotes(fixture('notes.yaml')));
    expect([notes.turns.length, notes.facts.length, notes.faceUp]).toEqual([4, 2, ['Lounge', 'Dagger']]);
    expect(orThrow(solve(notes)).deals).toBe(6026);
  });
});
