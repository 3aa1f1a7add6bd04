import { describe, expect, test } from 'vitest';
import { roomOf } from '../../src/board/board.js';
import { range } from '../../src/core/lists.js';
import { BUILT_IN } from '../../src/edition/built-in.js';
import { player } from '../../src/engine/players.js';
import { foretellAttack } from '../../src/games/cthluedo/ui/table/prompts.js';
import { t } from '../../src/i18n/format.js';
import { startPosition } from '../../src/record/position.js';
import { eventsFor, snapshotFor } from '../../src/record/snapshot.js';
import { basics } from '../../src/web/features/game/games.js';
import { promptOf } from '../../src/web/features/table/actions/prompt.js';
import { screens } from '../../src/web/features/table/games.js';
import { whatIsWhere, whereIsEveryone } from '../../src/web/features/table/news/whereabouts.js';
import { randomGame, setupFor } from '../support/random-play.js';

const SCREENS = { clou: await screens.load('clou'), cthluedo: await screens.load('cthluedo') };
const BROKEN = /undefined|null|NaN|Infinity|\[object|[{}]|[a-z]\.[a-z]/;

/** In every other game the players are named after the pieces, as bots may be. */
function gamesOf(game, count, rules = {}) {
  // Without initials' full stops, so that a prompt can be cut into its sentences.
  const suspects = BUILT_IN[game].suspects.map((card) => ({ ...card, name: card.name.replaceAll('.', '') }));
  return range(count).map((seed) => {
    const plain = setupFor({ ...BUILT_IN[game], suspects }, [8, 3, 4][seed % 3], rules);
    const seats = plain.seats.map((seat) => (seed % 2 ? { ...seat, name: seat.piece } : seat));
    const setup = { ...plain, seats };
    return [startPosition(setup), ...randomGame(setup, seed, 220)];
  });
}

const GAMES = {
  clou: [
    ...gamesOf('clou', 4),
    ...gamesOf('clou', 2, { faceDown: 6, everyoneShows: true, accuseAfterDisproof: true }),
    ...gamesOf('clou', 1, { noBoard: true, evenHands: true }),
  ],
  cthluedo: [
    ...gamesOf('cthluedo', 9, { restless: true, impatientGods: 2 }),
    ...gamesOf('cthluedo', 2, { restless: true, scrying: true, chanting: 3, revenants: true, spoils: true, dawn: 8 }),
  ],
};

/** Each seat's own screen, an onlooker's, and a shared device that shows the public view with one seat's moves. */
function screensAt(position) {
  const open = snapshotFor(position, 'public');
  const own = position.setup.seats.map((_, seat) => ({ you: seat, snapshot: snapshotFor(position, seat) }));
  // While the dice are in the air, a seat is awaited but has nothing to choose.
  const shared = position
    .waiting()
    .filter((seat) => position.options(seat).length > 0)
    .map((seat) => ({ you: seat, snapshot: { ...open, options: position.options(seat) } }));
  return [{ you: null, snapshot: open }, ...own, ...shared];
}

/** The true state, for a prompt that says "you" to one seat, or to none. */
function factsOf(position, you) {
  const { setup } = position;
  const view = position.view(you ?? 'public');
  const options = you === null ? [] : position.options(you);
  const names = setup.seats.map((_, seat) => t(player(setup, seat)));
  const screen = SCREENS[view.game];
  return {
    view,
    you,
    names,
    result: position.result,
    waiting: position.waiting(),
    options,
    steps: view.dice && String(view.dice[0] + view.dice[1]),
    room: roomOf(screen.placeOf(view, view.turn)),
    may: (type) => options.some((option) => option.type === type),
    is: (name, seat) => (/^(You|you|Your)$/.test(name) ? seat === you : name.replace(/’s$/, '') === names[seat]),
  };
}

const DEEDS = {
  'roll the dice': 'roll',
  'take the secret passage': 'passage',
  'make a suggestion': 'suggest',
  accuse: 'accuse',
  attack: 'attack',
  'end your turn': 'end',
};
const DEED = Object.keys(DEEDS).join('|');
const itemsOf = (text) => text.split(/,? (?:and|or) |, /);

/** Every sentence that a prompt may hold, and what must be so for it to be true. */
const SHARED_CLAIMS = [
  [/^The cards are being dealt\.$/, ({ view }) => ['setup', 'initiative'].includes(view.phase)],
  [/^(.+) turn\.$/, ({ is, view }, who) => is(who, view.turn)],
  [/^(.+) turn: moving (\d+)\.$/, (facts, who, steps) => facts.is(who, facts.view.turn) && steps === facts.steps],
  [/^(.+) turn, in (.+)\.$/, (facts, who, room) => facts.is(who, facts.view.turn) && room === facts.room],
  [/^You threw (\d+): choose where to go\.$/, ({ may, steps }, threw) => may('move') && threw === steps],
  [
    new RegExp(`^((?:${DEED})(?:(?:,|,? or) (?:${DEED}))*)\\.$`, 'i'),
    ({ may }, deeds) => itemsOf(deeds.toLowerCase()).every((deed) => may(DEEDS[deed])),
  ],
  [/^(.+) wins?[.!]$/, ({ is, result }, who) => (who === 'Nobody' ? result.winner === null : is(who, result.winner))],
];

const CLAIMS = {
  clou: [
    [/^Nobody could disprove it\.$/, ({ view }) => view.suggestion.disprover === null],
    [
      /^(.+) suggests (.+)\.$/,
      ({ is, view }, who, cards) =>
        is(who, view.turn) && view.suggestion.cards.every((name) => cards.toLowerCase().includes(name.toLowerCase())),
    ],
    [/^Show a card\.$/, ({ may }) => may('show')],
    [
      /^(.+) is choosing a card to show (.+)\.$/,
      ({ is, view, waiting }, who, to) => view.phase === 'show' && is(who, waiting[0]) && is(to, view.turn),
    ],
  ],
  cthluedo: [
    [/^Scry to end your turn\.$/, ({ may }) => may('scry') && !may('chant')],
    [/^Scry or chant to end your turn\.$/, ({ may }) => may('scry') && may('chant')],
    [/^You may attack first\.$/, ({ may }) => may('attack')],
    [/^End your turn, or play your Power first\.$/, ({ may }) => may('end') && may('power')],
    [
      /^Take a face-down Weapon in (.+), or pass\.$/,
      ({ may, view }, room) => may('take') && view.hand.weapon === null && room === view.question.room,
    ],
    [
      /^Swap (.+) for a face-down \w+ in (.+), or pass\.$/,
      ({ may, view: { hand, question } }, weapon, room) =>
        may('take') && hand.weapon && [hand.weapon, 'your Weapon'].includes(weapon) && room === question.room,
    ],
    [/^Play (.+), or pass\.$/, ({ may, view }, power) => may('power') && may('pass') && power === view.hand.power],
    [/^Your Power cannot answer this, so pass\.$/, ({ may, view }) => may('pass') && !may('power') && view.hand.power],
    [/^You are dead\.$/, ({ view, you }) => view.seats[you].place === null],
    [/^If you pass, the game may end before you can play it\.$/, ({ view }) => view.question.kind === 'rise'],
    [/^Will the dead rise\?$/, ({ view }) => view.question.kind === 'rise'],
    [
      /^(.+?) plays? (.+)\.$/,
      ({ is, view: { question } }, who, power) =>
        is(who, question.announced.by) && power.startsWith(question.announced.power),
    ],
    [
      /^(.+) attacks? (.+?) \((.+)\)!$/,
      ({ is, view }, who, piece, victim) =>
        is(who, view.turn) &&
        piece === view.attacked &&
        is(
          victim,
          view.seats.findIndex(({ cultist }) => cultist === piece),
        ),
    ],
    [
      /^(.+) may take a Weapon in (.+)\.$/,
      ({ is, view, waiting }, who, room) => is(who, waiting[0]) && room === view.question.room,
    ],
    [/^Waiting for (\d) players\.$/, ({ waiting }, count) => waiting.length === Number(count)],
    [
      /^Waiting for (.+)\.$/,
      ({ is, waiting }, players) =>
        itemsOf(players).length === waiting.length && itemsOf(players).every((who, index) => is(who, waiting[index])),
    ],
  ],
};

describe.each(['clou', 'cthluedo'] as const)('in random play of %s', (game) => {
  const screen = SCREENS[game];
  const positions = GAMES[game].flat();

  test('every sentence of every prompt is true, on every screen', () => {
    const claims = [...CLAIMS[game], ...SHARED_CLAIMS];
    const unheard = new Set(claims.map(([pattern]) => pattern));
    const faults = new Set<string>();
    for (const position of positions) {
      for (const { you, snapshot } of screensAt(position)) {
        const facts = factsOf(position, you);
        const { message, mine } = promptOf(screen, position.setup, snapshot);
        const text = t(message, snapshot.view.me);
        const address = you !== snapshot.view.me ? `${facts.names[you]}: ` : '';
        if (!text.startsWith(address) || mine !== (facts.waiting.includes(you) && facts.options.length > 0))
          faults.add(`Not for seat ${you}: ${text}`);
        for (const sentence of text.slice(address.length).split(/(?<=[.!?]) /)) {
          const said = claims.filter(([pattern]) => pattern.test(sentence));
          const holding = said.find(([pattern, holds]) => holds(facts, ...pattern.exec(sentence).slice(1)));
          if (holding) unheard.delete(holding[0]);
          else faults.add(`For seat ${you}: ${sentence}`);
        }
      }
    }
    expect([...faults]).toEqual([]);
    expect([...unheard]).toEqual([]);
  });

  test('"Where is everyone?" puts each player with the right piece in the right room, and never confuses the two', () => {
    for (const position of positions.filter(({ seen }) => seen % 20 === 1)) {
      const { setup } = position;
      for (const viewer of [1, 'public']) {
        const view = position.view(viewer);
        whereIsEveryone(screen, setup, view).forEach((message, index) => {
          const seat = ((view.me ?? 0) + index) % setup.seats.length;
          const { piece, cultist } = view.seats[seat];
          const who = seat === viewer ? 'You' : t(player(setup, seat));
          expect(who).not.toBe(piece ?? cultist);
          expect(t(message, viewer)).toContain(`${who} (${piece ?? cultist})`);
          expect(t(message, viewer)).toContain(roomOf(screen.placeOf(view, seat)) ?? '');
        });
        expect(whatIsWhere(screen, setup, view).filter((line) => BROKEN.test(t(line, viewer)))).toEqual([]);
      }
    }
  });

  test('a secret that is held up is a true one, and a headline is whole', () => {
    let secrets = 0;
    for (const position of positions) {
      const { setup } = position;
      for (const seat of range(setup.seats.length)) {
        const events = eventsFor(position, seat);
        for (const event of events) {
          const secret = screen.secretOf(setup, event, seat, events);
          const titles = [secret, screen.headlineOf(setup, event)].flatMap((shown) => shown?.title ?? []);
          expect(titles.map((title) => t(title, seat)).filter((text) => BROKEN.test(text))).toEqual([]);
          if (!secret) continue;
          secrets++;
          const { hands, solution, faceDown } = position.secrets();
          const holder = event.type === 'showed' ? event.seat : event.type === 'glimpsed' ? event.other : seat;
          const hand = event.type === 'stole' ? hands[event.seat] : hands[holder];
          const pile = event.type === 'scried' && position.secrets().piles.flat();
          const lying = pile || (event.type === 'looked' && [faceDown[event.room]]);
          const truth = lying || (event.type === 'sawSolution' ? solution : Object.values(hand));
          expect(truth).toEqual(expect.arrayContaining(secret.faces.map((face) => face.how ?? face.power ?? face)));
        }
      }
    }
    expect(secrets).toBeGreaterThan(20);
  });
});

test('a suggestion goes round in the order asked, and nobody is told how many of its cards the disprover holds', () => {
  const screen = SCREENS.clou;
  const showing = GAMES.clou
    .filter(([{ setup }]) => !setup.rules.noBoard)
    .flatMap((game) => game.map((position, index) => [position, game.slice(0, index + 1)]))
    .filter(([position]) => position.view('public').phase === 'show');
  expect(showing.length).toBeGreaterThan(20);
  for (const [position, sofar] of showing) {
    const { turn, suggestion } = position.view('public');
    const { hands } = position.secrets();
    for (const viewer of [suggestion.disprover, 'public']) {
      const events = sofar.flatMap((each) => eventsFor(each, viewer));
      const replies = screen.replies(position.setup, position.view(viewer), events, undefined);
      expect(replies.map(({ seat }) => seat)).toEqual(
        range(replies.length).map((step) => (turn + step) % hands.length),
      );
      for (const { seat, line } of replies.slice(1)) {
        const who = seat === viewer ? 'You' : t(player(position.setup, seat));
        const can = suggestion.cards.some((name) => hands[seat].includes(name));
        const holding = seat === suggestion.disprover ? 'can disprove it…' : `show${who === 'You' ? '' : 's'} a card`;
        expect(t(line, viewer)).toBe(`${who} ${can ? holding : 'cannot'}`);
      }
    }
  }
});

test('the attack picker foretells whether a blow wins, and promises nothing on a shared device', () => {
  const setup = setupFor('cthluedo', 4, { restless: true, newQuarry: true, impatientGods: 2 });
  const outcomes = new Set<boolean>();
  for (let seed = 0; seed < 25; seed++) {
    const positions = randomGame(setup, seed, 600);
    positions.forEach((position, index) => {
      const kill = eventsFor(position, 'public').find((event) => event.type === 'killed');
      if (!kill || position.move?.type === 'power') return;
      const [own, shared] = [kill.seat, 'public'].map((viewer) =>
        foretellAttack(setup.rules, positions[index - 1].view(viewer), kill.cultist),
      );
      expect([own.wins, t(own.message).includes('you win')]).toEqual([kill.wins, kill.wins]);
      expect(t(shared.message)).toMatch(/^Only your cards can tell/);
      outcomes.add(kill.wins);
    });
  }
  expect(outcomes.size).toBe(2);
});

test.each([
  ['who', 'Who', 'suspects'],
  ['how', 'How', 'weapons'],
  ['where', 'Where', 'rooms'],
  ['weapon', 'Weapon', 'weapons'],
])('Weird Sight of a %s card shows it as one', async (slot, name, pack) => {
  const setup = setupFor('cthluedo', 3);
  const event = { type: 'glimpsed', seat: 0, other: 1, slot, card: setup.edition[pack][0].name };
  const { title, faces } = SCREENS.cthluedo.secretOf(setup, event, 0, []);
  expect(t(title, 0)).toBe(`Bo’s ${name} card is`);
  expect((await basics.load('cthluedo')).printingOf(setup.edition, faces[0]).pack).toBe(slot);
});
