// Reads each line of the log as a player would, from its text alone, and holds what it says against the true state.
import { isDeepStrictEqual as same } from 'node:util';
import { describe, expect, test } from 'vitest';
import { range } from '../../src/core/lists.js';
import { deckOf } from '../../src/edition/edition.js';
import { POWERS, THE_STARS_ARE_RIGHT, THE_WILD_HUNT } from '../../src/games/cthluedo/rules/types.js';
import { describeEvent } from '../../src/games/registries/wording.js';
import { startPosition } from '../../src/record/position.js';
import { eventsFor } from '../../src/record/snapshot.js';
import { randomGame, setupFor } from '../support/random-play.js';

// A claim is a sentence with blanks, and a check of what fills them. It is also given the states before (`was`) and after
// (`now`) the move, the `viewer`, and the `announced` Power. The first blank of a kind is `P`, the second `P2`, and so on.
// Blanks: P a player, S a player's, C a card, PS and CS lists of them, THE a weapon with its article, N a number,
// W a word, THROWS players with a die each.

const walks = (placeOf) => ({
  '<S> turn.': ({ S, now }) => now.turn === S && now.phase === 'start',
  '<P> threw <N> (<N2> and <N3>).': ({ P, N, N2, N3, now }) =>
    now.turn === P && same(now.dice, [N2, N3]) && N === N2 + N3,
  '<P> entered <C>.': (it) => it.move.by === it.P && same(placeOf(it), { room: it.C }),
  '<P> stopped on square <W>.': (it) => it.move.by === it.P && same(placeOf(it), { square: it.W }),
  '<P> had no step to take, and stayed put.': (it) =>
    it.was.turn === it.P && same(placeOf(it), placeOf({ ...it, now: it.was })),
});

const TRIPLE = '<C> with <THE> in <C3>';
const triple = ({ C, THE, C2 = THE, C3 }) => [C, C2, C3];
const isSolution = (it) => same(triple(it), it.now.secrets.solution);
const clouPlace = ({ now, setup, P }) => now.pieces[deckOf(setup.edition).suspects.indexOf(setup.seats[P].piece)];
const canDisprove = ({ was, now }, seat) =>
  now.secrets.hands[seat].some((card) => (was.suggestion ?? now.suggestion).cards.includes(card));
const looks = (it) => it.move.by === it.P && clouPlace(it).room === it.C && it.C in it.now.secrets.faceDown;
const liesFaceDown = ({ CS, now }) => same([...CS].sort(), Object.keys(now.secrets.faceDown).sort());
const accuses = (it) => it.move.by === it.P && same(triple(it), [it.move.suspect, it.move.weapon, it.move.room]);
const shows = ({ P, P2, move, was }) => move.by === P && was.turn === P2;

const CLOU = {
  ...walks(clouPlace),
  'Three cards went face down in the centre, and the rest were dealt.': ({ was, now }) =>
    was.phase === 'setup' && now.secrets.hands.flat().length === 25,
  'Three cards went face down in the centre, and the hands were dealt.': ({ was }) => was.phase === 'setup',
  'Cards lie face down in <CS>.': liesFaceDown,
  'Face up for all to see: <CS>.': ({ CS, move }) => same(CS, move.faceUp),
  '<P> looked at the face-down card in <C>.': (it) => looks(it) && it.viewer !== it.P,
  '<P> looked at the face-down card in <C>: <C2>.': (it) =>
    looks(it) && it.viewer === it.P && it.now.secrets.faceDown[it.C] === it.C2,
  '<P> has a card to show too.': (it) => it.now.suggestion.disprover === it.P && canDisprove(it, it.P),
  'You have a card to show too.': (it) => it.now.suggestion.disprover === it.viewer && canDisprove(it, it.viewer),
  '<P> drew <CS>.': ({ P, CS, now, viewer }) => P === viewer && same(CS, now.secrets.hands[P]),
  '<P> took the secret passage from <C> to <C2>.': (it) =>
    clouPlace({ ...it, now: it.was }).room === it.C && clouPlace(it).room === it.C2,
  [`<P> suggested ${TRIPLE}.`]: (it) =>
    it.move.by === it.P && same(triple(it), [it.move.suspect, it.move.weapon, it.move.room ?? clouPlace(it).room]),
  'That brought <P> into the room.': (it) =>
    clouPlace(it).room === it.now.suggestion.cards[2] && !same(clouPlace(it), clouPlace({ ...it, now: it.was })),
  'Nobody could disprove it.': (it) => it.setup.seats.every((_, seat) => seat === it.move.by || !canDisprove(it, seat)),
  '<PS> could not disprove it.': (it) =>
    it.PS.every((seat, index) => seat === (it.move.by + index + 1) % it.setup.seats.length && !canDisprove(it, seat)),
  '<P> showed <P2> a card.': (it) => shows(it) && ![it.P, it.P2].includes(it.viewer),
  '<P> showed <P2> a card: <C>.': (it) => shows(it) && [it.P, it.P2].includes(it.viewer) && it.C === it.move.card,
  [`<P> accused ${TRIPLE}. That is right!`]: (it) => accuses(it) && isSolution(it),
  [`<P> accused ${TRIPLE}. That is wrong: no more turns for <P2>.`]: (it) =>
    accuses(it) && !isSolution(it) && it.P2 === it.P && it.now.out[it.P],
  [`<P> looked at the solution in private: ${TRIPLE}.`]: (it) =>
    it.P === it.viewer && it.now.out[it.P] && isSolution(it),
  [`<P> won! It was ${TRIPLE}.`]: (it) => it.now.result.winner === it.P && isSolution(it),
  [`Everyone accused wrongly, so nobody won. It was ${TRIPLE}.`]: (it) =>
    it.now.out.every(Boolean) && it.now.result.winner === null && isSolution(it),
};

const body = (state, cultist) => state.players.find((player) => player.cultist === cultist);
const living = ({ players }) => players.filter(({ place }) => place);
const pile = ({ setup }, state, room) => state.piles[deckOf(setup.edition).rooms.indexOf(room)];
const plays = ({ P, C, move }, aim = {}) => same(move, { by: P, type: 'power', power: C, ...aim });
const isAimed = ({ P, P2, S, was, announced }, power) =>
  announced.power === power && announced.by === P && was.players[P2 ?? S].cultist === announced.cultist;
const isParty = ({ P, P2, S, viewer }) => viewer === P || viewer === (P2 ?? S);
/** The Weapon that `spoils` gives the killer: the victim's, which has reached the pile unless the blow falls in this move. */
const spoil = (it, room) =>
  it.was.question?.spoils ? pile(it, it.was, room).at(-1) : body(it.was, it.was.attacked ?? it.move.cultist).weapon;
const takes = (it, room) =>
  it.move.type === 'take'
    ? it.move.by === it.P && pile(it, it.was, room)[it.move.index] === it.now.players[it.P].weapon
    : it.setup.rules.spoils && it.P === it.was.turn && spoil(it, room) === it.now.players[it.P].weapon;
const takesUnseen = (it) =>
  it.P !== it.viewer && takes(it, it.C) && (it.move.index ?? pile(it, it.now, it.C).length) === it.N - 1;
/** A killer has put its own Weapon down before it takes the spoils. */
const wasUnarmed = (it) => it.move.type !== 'take' || it.was.players[it.P].weapon === null;
const takesSeen = (it) => it.P === it.viewer && takes(it, it.C2) && it.now.players[it.P].weapon === it.C;
const steals = (it) =>
  isAimed(it, 'Occult Theft') &&
  (it.now.players[it.P].weapon === it.was.players[it.S].weapon ||
    it.told.some(({ event }) => event.type === 'killed')) &&
  it.now.players[it.S].weapon === null;
const swapsWheres = (it) =>
  isAimed(it, 'Astral Misalignment') &&
  it.now.players[it.P].where === it.was.players[it.P2].where &&
  it.now.players[it.P2].where === it.was.players[it.P].where;
const peeks = (it) =>
  it.move.type === 'scry'
    ? same(it.move, { by: it.P, type: 'scry', target: it.was.players[it.S].cultist }) && /Who|Weapon/.test(it.W)
    : isAimed(it, 'Weird Sight') && it.announced.card === it.W.toLowerCase();
const scries = ({ P, announced }, room) =>
  announced.by === P && (announced.target === room || announced.power === 'Weird Sight');
/** The chant that falls due as a move passes the turn on. */
const dueChant = ({ was, now }) => was.turn !== now.turn && was.chants?.find(({ seat }) => seat === now.turn);

/** A Power may take effect and the blow fall in one move, so bodies are read from after it. */
function kills({ P, P2, C, C2, C3, was, now, ...it }) {
  const weapons = now.result?.winner === P && now.ending === 'sacrifice' ? [now.players[P].weapon] : pile(it, now, C3);
  const victim = now.players[P2];
  return (
    was.turn === P && victim.cultist === C && !victim.place && now.players[P].place.room === C3 && weapons.includes(C2)
  );
}

function fitsTask({ P, C, C2, C3, was, now, setup }) {
  const { who, how, where } = now.players[P];
  const patience = setup.rules.impatientGods || Infinity;
  return who === C && (how === C2 || was.round > 2 * patience) && (where === C3 || was.round > patience);
}

/** How many Weapons a kill left in the killer's room, or may have when a theft in the same move left one too. */
function leaves(it, count) {
  const { room } = it.now.players[it.was.turn].place;
  const takenAgain = it.told.filter(({ event }) => event.type === 'took' && it.move.type !== 'take').length;
  const added = pile(it, it.now, room).length - pile(it, it.was, room).length + takenAgain;
  return added === count || (it.told.some(({ event }) => event.droppedIn === room) && added === count + 1);
}

const CTHLUEDO = {
  // A chant may draw a cultist in as soon as it has stopped.
  ...walks(({ P, was, now, move }) =>
    move.square && dueChant({ was, now })?.cultist === now.players[P].cultist
      ? { square: move.square }
      : now.players[P].place,
  ),
  '<S> task: sacrifice <C> with <C2> in <C3>.': (it) => {
    const { who, how, where } = it.now.players[it.S];
    return it.S === it.viewer && same(triple(it), [who, how, where]);
  },
  'Weapon: <C>.': ({ C, was, now, viewer, announced }) =>
    C === (now.players[viewer].weapon ?? body(was, now.players[viewer].cultist).weapon) &&
    announced.power === 'Mental Exchange',
  'Power: <C>.': ({ C, now, viewer }) => now.players[viewer].power === C,
  'For the first turn, <THROWS>.': ({ THROWS, was, move }) =>
    same(
      THROWS,
      was.contenders.map((seat, index) => [seat, move.dice[index]]),
    ),
  '<P> took <C> in <C2>.': (it) => takesSeen(it) && wasUnarmed(it),
  '<P> took <C> in <C2>, leaving <C3> there.': (it) =>
    takesSeen(it) && it.was.players[it.P].weapon === it.C3 && pile(it, it.now, it.C2).includes(it.C3),
  '<P> took face-down card <N> in <C>.': (it) => takesUnseen(it) && wasUnarmed(it),
  '<P> took face-down card <N> in <C>, leaving the old Weapon there.': (it) =>
    takesUnseen(it) && pile(it, it.now, it.C).includes(it.was.players[it.P].weapon),
  '<P> took nothing.': ({ P, was, move }) => was.question.kind === 'take' && same(move, { by: P, type: 'pass' }),
  '<P> attacked <C> in <C2>!': ({ P, C, C2, was, move }) =>
    same(move, { by: P, type: 'attack', cultist: C }) && body(was, C).place.room === C2,
  'The attack on <C> came to nothing.': ({ C, was, now }) =>
    was.attacked === C && now.attacked === null && !!body(now, C).place,
  '<P> sacrificed <C> (<P2>) with <C2> in <C3>!': (it) => kills(it) && fitsTask(it),
  '<P> killed <C> (<P2>) with <C2> in <C3>, but the gods wanted otherwise.': (it) => kills(it) && !fitsTask(it),
  'The Weapon lies there now.': (it) => leaves(it, 1),
  "The Weapon and the victim's own lie there now.": (it) => leaves(it, 2),
  '<P> played <C>.': plays,
  '<P> played <C>, to go to <C2>.': (it) => plays(it, { room: it.C2 }),
  '<P> played <C>, to send <C2> to <C3>.': (it) => plays(it, { cultist: it.C2, room: it.C3 }),
  "<P> played <C>, to see <C2>'s <W>.": (it) => plays(it, { cultist: it.C2, card: it.W.toLowerCase() }),
  '<P> played <C>, to swap bodies with <C2>.': (it) => plays(it, { cultist: it.C2 }) && it.C === 'Mental Exchange',
  "<P> played <C>, to steal <C2>'s Weapon.": (it) => plays(it, { cultist: it.C2 }) && it.C === 'Occult Theft',
  '<P> played <C>, to swap Where cards with <C2>.': (it) =>
    plays(it, { cultist: it.C2 }) && it.C === 'Astral Misalignment',
  '<P> played <C>, so <C2> had no effect.': (it) => plays(it) && it.announced.power === it.C2,
  '<C> (<P>) rose from the dead, in the centre.': ({ P, C, was, now }) =>
    !was.players[P].place && now.players[P].cultist === C && now.players[P].place === 'centre',
  '<C> (<P>) rose from the dead, in <C2>.': ({ P, C, C2, was, now }) =>
    !was.players[P].place && now.players[P].cultist === C && now.players[P].place?.room === C2,
  '<C> (<P>) appeared in <C2>.': ({ P, C, C2, was, now, announced }) =>
    was.players[P].cultist === C &&
    (dueChant({ was, now }) || announced).room === C2 &&
    now.players[P].place?.room === C2,
  '<P> scried the cards in <CS>.': (it) => it.P !== it.viewer && it.CS.every((room) => scries(it, room)),
  '<P> saw <CS> in <C>.': (it) => it.P === it.viewer && scries(it, it.C) && same(it.CS, pile(it, it.was, it.C)),
  '<P> began to chant for <C> in <C2>!': ({ P, C, C2, was, move }) =>
    same(move, { by: P, type: 'chant', cultist: C }) && was.players[P].place.room === C2,
  '<S> chant for <C> came to nothing.': ({ S, C, was, now }) => {
    const { seat, cultist, room } = dueChant({ was, now });
    const isAnswered = [body(now, C), now.players[S]].every(({ place }) => place?.room === room);
    return seat === S && cultist === C && (!isAnswered || now.players[S].cultist === C);
  },
  'The moon rises: from now on cultists may chant.': ({ now, setup }) => now.round === setup.rules.chanting,
  '<P> saw <S> <W>.': (it) => peeks(it) && it.P !== it.viewer,
  '<P> saw <S> <W>: <C>.': (it) => peeks(it) && it.P === it.viewer && it.was.players[it.S][it.W.toLowerCase()] === it.C,
  '<P> and <P2> swapped bodies: it is now <C> for <P3> and <C2> for <P4>.': (it) =>
    isAimed(it, 'Mental Exchange') &&
    same([it.P3, it.P4], [it.P, it.P2]) &&
    same([it.C, it.C2], [it.now.players[it.P].cultist, it.now.players[it.P2].cultist]),
  '<P> stole <S> Weapon.': (it) => steals(it) && !isParty(it),
  '<P> stole <S> Weapon: <C>.': (it) => steals(it) && isParty(it) && it.was.players[it.S].weapon === it.C,
  'The old one lies in <C>.': (it) => pile(it, it.now, it.C).includes(it.was.players[it.announced.by].weapon),
  '<P> and <P2> swapped Where cards.': (it) => swapsWheres(it) && !isParty(it),
  '<P> and <P2> swapped Where cards: it is now <C> for <P3> and <C2> for <P4>.': (it) =>
    swapsWheres(it) && isParty(it) && same([it.C, it.C2], [it.now.players[it.P3].where, it.now.players[it.P4].where]),
  'The gods gave <P> a new quarry.': ({ P, move, viewer }) => move.seat === P && P !== viewer,
  'The gods gave <P> a new quarry: <C>.': ({ P, C, now, viewer }) => now.players[P].who === C && P === viewer,
  'The gods grow impatient: from now on the <W> need not match.': ({ W, now, setup }) =>
    now.round === { Where: 1, How: 2 }[W] * setup.rules.impatientGods + 1,
  'The sacrifice is made.': ({ now }) => !body(now, now.players[now.result.winner].who).place,
  'Only one cultist is left alive.': ({ now }) => living(now).length === 1,
  'No living cultist has a quarry left.': ({ now }) =>
    living(now).every(({ who, cultist }) => who === cultist || !body(now, who).place),
  'Dawn has broken.': ({ was, setup }) => was.round === (setup.rules.dawn ?? 40),
  '<P> won!': ({ P, now }) => now.result.winner === P,
  'Nobody won.': ({ now }) => now.result.winner === null,
};

const literal = (text) => text.replace(/[.*+?^$()|[\]\\]/g, '\\$&');
const anyOf = (texts) =>
  `(?:${texts
    .toSorted((a, b) => b.length - a.length)
    .map(literal)
    .join('|')})`;
const listOf = (item) => `${item}(?:(?:, | and )${item})*`;

/** What a reader takes each blank to mean. A bare name that is a card's, or that two players bear, means no player. */
function blanksFor({ edition, seats }) {
  const cards = [...Object.values(deckOf(edition)).flat(), ...POWERS];
  const weapons = new Map(deckOf(edition).weapons.map((name) => [`the ${name.replace(/^The /, '')}`, name]));
  const taken = [...cards, 'You', ...seats.map(({ name }) => name)];
  const names = seats.map(({ name }, seat) =>
    taken.filter((each) => each === name).length > 1 ? `${name} (player ${seat + 1})` : name,
  );
  const [player, card] = [anyOf([...names, 'You', 'you']), anyOf(cards)];
  const seatOf = (text, viewer) => {
    if (/^your?$/i.test(text)) return viewer;
    const seat = names.indexOf(text);
    return seat === viewer ? 'the viewer, not called "you"' : seat;
  };
  const each = (pattern, read) => (text, viewer) =>
    text.match(new RegExp(pattern, 'g')).map((item) => read(item, viewer));
  const threw = `${player} threw \\d`;
  return {
    P: [player, seatOf],
    S: [`[Yy]our|${player}'s`, (text, viewer) => seatOf(text.replace(/'s$/, ''), viewer)],
    C: [card, String],
    PS: [listOf(player), each(player, seatOf)],
    CS: [listOf(card), each(card, String)],
    THE: [anyOf([...weapons.keys()]), (text) => weapons.get(text)],
    N: ['\\d+', Number],
    W: ['\\w+', String],
    THROWS: [listOf(threw), each(threw, (text, viewer) => [seatOf(text.slice(0, -8), viewer), Number(text.at(-1))])],
  };
}

/** Turns a line into its claims, each with what fills its blanks. It throws on a sentence that is no claim. */
function readerOf(setup, claims) {
  const blanks = blanksFor(setup);
  const blank = (name) => blanks[name.replace(/\d/, '')];
  const patterns = Object.keys(claims).map((claim) => {
    const source = literal(claim).replace(/<(\w+)>/g, (_, name) => `(?<${name}>${blank(name)[0]})`);
    return { claim, pattern: new RegExp(`^${source}(?: |$)`) };
  });
  return function read(line, viewer) {
    if (!line) return [];
    const { claim, pattern } = patterns.find((each) => each.pattern.test(line)) ?? expect.fail(`No claim: ${line}`);
    const { 0: sentence, groups = {} } = pattern.exec(line);
    const filled = Object.entries(groups).map(([name, text]) => [name, blank(name)[1](text, viewer)]);
    return [{ claim, sentence, filled: Object.fromEntries(filled) }, ...read(line.slice(sentence.length), viewer)];
  };
}

/** Players named after their own piece, after another's, after a room, after one another, and "You". */
function withConfusingNames({ edition, rules, seats }) {
  const names = [seats[0].piece, seats[2].piece, 'Sam', 'Sam', 'You', edition.rooms[0].name];
  return { edition, rules, seats: seats.map((seat, index) => ({ ...seat, name: names[index] })) };
}

const STUCK = '<P> had no step to take, and stayed put.';
const GAMES = {
  clou: {
    claims: CLOU,
    games: 8,
    rules: [
      {},
      { accuseAfterDisproof: true, suggestWhenSummoned: true },
      { faceDown: 5, evenHands: true },
      { noBoard: true, everyoneShows: true },
    ],
  },
  cthluedo: {
    claims: CTHLUEDO,
    games: 32,
    rules: [
      { restless: true, dawn: 12 },
      { ...THE_STARS_ARE_RIGHT, impatientGods: 3 },
      { restless: true },
      { ...THE_WILD_HUNT, chanting: 3, restless: true },
    ],
  },
};

describe.each(Object.entries(GAMES))('in random games of %s', (game, { claims, games, rules }) => {
  const setups = rules.flatMap((each) => [setupFor(game, 3, each), withConfusingNames(setupFor(game, 6, each))]);

  test('every line is true for whoever reads it, and every kind of line is met', () => {
    const readers = setups.map((setup) => readerOf(setup, claims));
    const met = new Set();
    const untrue = [];
    for (const seed of range(games)) {
      const [setup, read] = [setups, readers].map((each) => each[seed % setups.length]);
      let was = startPosition(setup).state;
      for (const position of randomGame(setup, seed, 500)) {
        const { state: now, move, told, seen } = position;
        const announced = was.question?.announced ?? move;
        for (const viewer of [...setup.seats.keys(), 'public']) {
          const lines = eventsFor(position, viewer).map((event) => describeEvent(setup, event, viewer));
          for (const { claim, sentence, filled } of lines.flatMap((line) => read(line, viewer))) {
            met.add(claim);
            if (!claims[claim]({ ...filled, setup, was, now, move, told, viewer, announced })) {
              untrue.push(`game ${seed}, move ${seen}, for ${viewer}: ${sentence}`);
            }
          }
        }
        was = now;
      }
    }
    expect(untrue.slice(0, 10)).toEqual([]);
    // Random play hardly ever hems a piece in.
    expect(Object.keys(claims).filter((claim) => !met.has(claim) && claim !== STUCK)).toEqual([]);
  });
});
