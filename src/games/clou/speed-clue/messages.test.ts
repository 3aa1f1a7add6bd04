import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { fuzzRuns } from '../../../../test/support/fuzz.js';
import { LEVELS } from '../../../bots/bot.js';
import { seededRandom } from '../../../core/random.js';
import { DETECTIVES } from '../bots/index.js';
import { Contestant } from './contestant.js';
import { CODES } from './deck.js';
import { readRequest } from './messages.js';

function repliesTo(requests, level = 'hard') {
  const contestant = new Contestant(DETECTIVES[level], seededRandom(1));
  return requests.map((text) => {
    const read = readRequest(text, contestant.seat);
    const reply = read.ok && read.value ? contestant.answer(read.value.request) : read;
    return reply.ok ? reply.value : reply.refusal.message;
  });
}

describe('Speed Clue requests', () => {
  it('waits for the card only if this seat is one of the two who see it', () => {
    expect(readRequest('suggestion 0 Gr Ca Ba 1', 1)).toEqual({ ok: true, value: null });
    expect(readRequest('suggestion 0 Gr Ca Ba 1', 2).value.request).toEqual({
      type: 'suggestion',
      by: 0,
      cards: [0, 6, 12],
      shownBy: 1,
    });
    expect(readRequest('SUGGESTION 0 gr ca ba 1 ca\0', 1).value.request.shown).toBe(6);
  });

  it('knows that earlier seats get the extra cards', () => {
    expect(readRequest('reset 4 1 Gr Mu Pe Pl', null).value).toBeNull();
    expect(readRequest('reset 4 2 Gr Mu Pe Pl', null).value.request.hand).toEqual([0, 1, 2, 3]);
  });

  it.each([
    [['suggest'], 'before any reset'],
    [['reset 7 0'], 'not a Speed Clue request'],
    [['reset 6 0 Gr Gr Ca'], 'the same card twice'],
    [['reset 3 0 Gr Mu Ca Kn Ba Bi', 'suggestion 4 Gr Ca Ba -'], 'seat 4 in a game of 3'],
    [['reset 6 0 Gr Ca Ba', 'disprove 1 Mu Kn Bi'], 'dealt none of them'],
    [['reset 6 0 Gr Ca Ba', 'suggestion 0 Mu Kn Bi 1 St'], 'not suggested'],
    [[' '.repeat(2000)], 'more than 1024 characters'],
  ])('refuses %j', (requests, message) => {
    expect(repliesTo(requests).at(-1)).toContain(message);
  });

  it('replies or refuses, whatever a referee says and however it contradicts itself', () => {
    const seat = fc.nat(3);
    const cards = fc
      .tuple(fc.nat(5), fc.nat(5), fc.nat(8))
      .map(([s, w, r]) => `${CODES[s]} ${CODES[6 + w]} ${CODES[12 + r]}`);
    const request = fc.oneof(
      fc.constantFrom('suggest', 'accuse'),
      fc
        .tuple(seat, cards, fc.oneof(seat, fc.constant('-')))
        .map(([by, named, shower]) => `suggestion ${by} ${named} ${shower} ${named.slice(0, 2)}`),
      fc.tuple(fc.constantFrom('accusation', 'disprove'), seat, cards).map((words) => `${words.join(' ')} -`),
      fc.string({ unit: 'binary' }),
    );
    const property = fc.property(
      fc.constantFrom(...LEVELS),
      fc.array(request, { maxLength: 30, size: 'max' }),
      (level, requests) => {
        for (const reply of repliesTo(['reset 4 2 Gr Ca Ba Bi', ...requests], level)) {
          if (reply !== null) expect(reply).toMatch(/^(ok|-|dead|(suggest|accuse|show)( [A-Z][a-z])+|The referee .*)$/);
        }
      },
    );
    fc.assert(property, fuzzRuns(60));
  });
});
