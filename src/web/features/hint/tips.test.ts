import { describe, expect, it } from 'vitest';
import { randomMove, setupFor } from '../../../../test/support/random-play.js';
import { destinationOf, routesOf, walksAmong } from '../../../bots/routes.js';
import { seededRandom } from '../../../core/random.js';
import { orThrow } from '../../../core/refusal.js';
import { notesFromEvents } from '../../../games/clou/analysis/notes-from-events.js';
import { clouTip } from '../../../games/clou/ui/hint/tip.js';
import { cthluedoKnowledge } from '../../../games/cthluedo/analysis/knowledge.js';
import { THE_STARS_ARE_RIGHT, THE_WILD_HUNT } from '../../../games/cthluedo/rules/types.js';
import { expertTip } from '../../../games/cthluedo/ui/hint/expert-tip.js';
import { cthluedoTip } from '../../../games/cthluedo/ui/hint/tip.js';
import { counsel } from '../../../host/bots/counsel.js';
import { english } from '../../../i18n/format.js';
import { startPosition } from '../../../record/position.js';
import { eventsFor, snapshotFor } from '../../../record/snapshot.js';

const inWords = ({ advice, reason }, reader) => ({ advice: english(advice, reader), reason: english(reason, reader) });

function tipFor(setup, snapshot, expert = null) {
  const { view, options, events } = snapshot;
  const { edition } = setup;
  if (view.game === 'clou') {
    return clouTip({
      edition,
      snapshot,
      notes: notesFromEvents(setup, view.me, events),
      deduction: null,
      advice: null,
      expert,
    });
  }
  const known = cthluedoKnowledge(setup, events, 'seen');
  const hunt = { edition, view, me: view.me, hand: view.hand, options, known };
  return setup.rules.chanting ? expertTip(setup.rules, hunt, expert) : cthluedoTip(hunt);
}

/** The move that a player would make on reading the advice. */
function obey(advice, { options, view }, edition) {
  const named = (pack) => edition[pack].find(({ name }) => advice.includes(name))?.name;
  const option = (type, fits = () => true) => options.find((each) => each.type === type && fits(each));
  const cards = { suspect: named('suspects'), weapon: named('weapons') };
  const room = named('rooms');
  const steps = (walk) => routesOf(edition).turns(destinationOf(walk), room);
  const targeted = (move) =>
    ('room' in move ? move.room === room || room === undefined : true) &&
    ('cultist' in move ? move.cultist === cards.suspect : true);
  const meanings = [
    [/^Roll/, () => option('roll')],
    [/^Enter/, () => option('move', (move) => move.room === room)],
    [/^Now/, () => walksAmong(options).toSorted((one, other) => steps(one) - steps(other))[0]],
    [/^Take the secret/, () => option('passage')],
    [/^Take the card/, () => option('take')],
    [/^Take the \d/, () => option('take', ({ index }) => index + 1 === Number(/\d+/.exec(advice)))],
    [/^(Pass|Take nothing)/, () => option('pass')],
    [/^End/, () => option('end')],
    [/^Show/, () => option('show', ({ card }) => advice === `Show ${card}.`)],
    [/^Suggest/, () => ({ by: view.me, type: 'suggest', ...cards, ...(room && { room }) })],
    [/^Accuse/, () => ({ by: view.me, type: 'accuse', ...cards, room })],
    [/^Stop on/, () => option('move', ({ square }) => advice.startsWith(`Stop on ${square},`))],
    [/^Scry/, () => option('scry', ({ target }) => advice === `Scry ${target}.`)],
    [/^Chant/, () => option('chant', targeted)],
    [/^Attack/, () => option('attack', targeted)],
    [/^(Play|Summon|Steal|Fold|Exchange|Swap)/, () => option('power', targeted)],
  ];
  return meanings.find(([pattern]) => pattern.test(advice))?.[1]();
}

/** A game in which everyone does as the hints say. Gives the last position and the last hint. */
async function playByHints(setup, seed) {
  const random = seededRandom(seed);
  const events = setup.seats.map(() => []);
  let position = startPosition(setup);
  let tip = null;
  while (!position.result && position.seen < 3000) {
    const [seat] = position.waiting();
    let move = null;
    if (seat === undefined || position.options(seat).length === 0) move = randomMove(position, random);
    else {
      const snapshot = snapshotFor(position, seat, events[seat]);
      const expert = setup.rules.chanting ? await counsel(setup, snapshot) : null;
      tip = inWords(tipFor(setup, snapshot, expert), seat);
      move = obey(tip.advice, snapshot, setup.edition);
      expect(move, `"${tip.advice}" should name a move on offer`).toBeDefined();
      expect(`${tip.advice} ${tip.reason}`).toMatch(/^(?!.*(undefined|null)).+\. .+\.$/);
    }
    position = orThrow(position.play(move));
    for (const [each, list] of events.entries()) list.push(...eventsFor(position, each));
  }
  return { position, tip };
}

describe('players who follow every hint at the ticks level', () => {
  it.each([
    [2, {}],
    [4, {}],
    [8, {}],
    [2, { faceDown: 4, evenHands: true }],
    [4, { noBoard: true, everyoneShows: true }],
  ])('solve Clou with no wrong accusation, with %i players and %j', async (players, rules) => {
    const { position, tip } = await playByHints(setupFor('clou', players, rules), players);
    expect(position.result?.winner).toEqual(expect.any(Number));
    expect(position.view('public').seats.filter(({ out }) => out)).toEqual([]);
    expect(tip.advice).toMatch(/^Accuse .* now\.$/);
  });

  it.each([3, 5, 8])('finish Cthluedo with a sacrifice, with %i players', async (players) => {
    const setup = setupFor('cthluedo', players, THE_STARS_ARE_RIGHT);
    const games = await Promise.all([1, 2].map((seed) => playByHints(setup, seed)));
    const endings = games.map(({ position }) => {
      const view = position.view('public');
      return [view.ending, view.seats.filter(({ place }) => place === null).length];
    });
    expect(endings).toContainEqual(['sacrifice', 1]);
    expect(endings.filter(([ending]) => ending === null)).toEqual([]);
  });

  it('finish The wild hunt with a sacrifice', async () => {
    const { position } = await playByHints(setupFor('cthluedo', 3, THE_WILD_HUNT), 1);
    expect(position.view('public').ending).toBe('sacrifice');
  });
});

it.each([{}, { noBoard: true }])("a hint puts the expert's move into words, with %j", async (rules) => {
  const setup = setupFor('clou', 3, rules);
  const random = seededRandom(1);
  const positions = [startPosition(setup)];
  const kinds = new Set();
  for (let position = positions[0]; !position.result; position = positions.at(-1)) {
    const [seat] = position.waiting();
    const asked = seat !== undefined && position.options(seat).length > 0;
    const snapshot =
      asked &&
      snapshotFor(
        position,
        seat,
        positions.flatMap((past) => eventsFor(past, seat)),
      );
    const move = asked ? await counsel(setup, snapshot) : randomMove(position, random);
    if (asked && move.type !== 'show' && !('square' in move)) {
      const { advice } = inWords(tipFor(setup, snapshot, move), seat);
      expect(obey(advice, snapshot, setup.edition), advice).toEqual(move);
      kinds.add(move.type);
    }
    positions.push(orThrow(position.play(move)));
  }
  expect([...kinds]).toEqual(expect.arrayContaining(['suggest', 'accuse']));
});

it('advises showing the card that the asker has seen already', () => {
  const { edition } = setupFor('clou', 3);
  const [suspect, weapon, room] = [edition.suspects, edition.weapons, edition.rooms].map(([{ name }]) => name);
  const notes = {
    deck: { suspects: [suspect], weapons: [weapon], rooms: [room] },
    players: [{ name: 'Ann' }, { name: 'Bo' }],
    me: 0,
    turns: [{ by: 1, suggests: [suspect, weapon, room], shownBy: 0, card: room }],
  };
  const snapshot = { view: { turn: 1 }, options: [weapon, room].map((card) => ({ by: 0, type: 'show', card })) };
  expect(inWords(clouTip({ edition, snapshot, notes }), 0)).toEqual({
    advice: `Show ${room}.`,
    reason: 'Bo has seen it already, and so learns nothing new.',
  });
});
