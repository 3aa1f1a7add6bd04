import { createElement } from 'react';
import { prerender } from 'react-dom/static';
import { afterAll, expect, test, vi } from 'vitest';
import { roomOf } from '../../src/board/board.js';
import { raceOf } from '../../src/games/clou/analysis/review/race.js';
import { reviewSuggestions } from '../../src/games/clou/analysis/review/suggestions.js';
import { Breakthroughs } from '../../src/games/clou/ui/review/Breakthroughs.js';
import clou from '../../src/games/clou/ui/review/review.js';
import { Judged } from '../../src/games/clou/ui/review/SuggestionReviews.js';
import { huntOf } from '../../src/games/cthluedo/analysis/review/hunt.js';
import { THE_STARS_ARE_RIGHT } from '../../src/games/cthluedo/rules/types.js';
import cthluedo from '../../src/games/cthluedo/ui/review/review.js';
import { english } from '../../src/i18n/format.js';
import * as faces from '../../src/web/features/game/Face.js';
import { outcomeOf } from '../../src/web/pages/review/outcome.js';
import { CthluedoScene } from '../support/cthluedo-scene.js';
import { randomGame, setupFor } from '../support/random-play.js';
import { clouScene } from '../support/scene.js';

// Pictures need a browser, and claim nothing.
const pictures = vi.spyOn(faces, 'FaceToken').mockImplementation(() => null);
afterAll(() => pictures.mockRestore());

/** A component's text as the page shows it, a line for each block. */
async function linesOf(component, props) {
  const { prelude } = await prerender(createElement(component, props));
  return (await new Response(prelude).text())
    .replace(/: show it on the board/g, '')
    .replace(/<\/(p|li|h\d|summary|dt|dd)>/g, '\n')
    .replace(/<[^>]*>/g, '')
    .replaceAll('&#x27;', "'")
    .split('\n')
    .map((line) => line.trim())
    .filter(Boolean);
}

/** Each line must be of a kind that has a judge, and true. Gives the kinds met. */
function judge(lines, judges) {
  return lines.map((line) => {
    const [kind, isTrue] = judges.find(([pattern]) => pattern.test(line)) ?? [];
    expect(kind, `Nothing checks "${line}"`).toBeDefined();
    expect(isTrue(...line.match(kind).slice(1)), line).toBe(true);
    return kind;
  });
}

const noClaim = () => true;
const eventsOf = (positions) => positions.flatMap(({ told }) => told.map(({ event }) => event));
const sentencesOf = (lines) => lines.flatMap((line) => line.split(/(?<=\.) /));
const items = (text) => text.split(/, | and | or /);

function clouJudges(positions, viewer) {
  const { setup, result } = positions.at(-1);
  const { hands, solution } = positions[0].secrets();
  const seatOf = (name) => (/^you$/i.test(name) ? viewer : setup.seats.findIndex((seat) => seat.name === name));
  const holds = (name) => (card) => hands[seatOf(name)].includes(card);
  const lacks = (name) => (card) => !holds(name)(card);
  const hidden = (card) => solution.includes(card);
  const turns = [[]];
  for (const event of eventsOf(positions)) event.type === 'turn' ? turns.push([]) : turns.at(-1).push(event);
  const made = (type, turn) => turns[turn].find((event) => event.type === type);
  const asked = (cards, turn) => items(cards).every((card) => made('suggested', turn).cards.includes(card));
  const showed = (who, to, turn) =>
    made('suggested', turn).disprover === seatOf(who) && made('suggested', turn).seat === seatOf(to);
  const accusation = () => turns.flat().find((event) => event.type === 'accused' && event.seat === subject);
  let subject = viewer;
  return [
    [/^(?:So )?(\w+) (?:has|have) only (\d+) cards?\.$/, (who, size) => hands[seatOf(who)].length === Number(size)],
    [/^The envelope does not have (.+)\.$/, (cards) => !items(cards).some(hidden)],
    [/^The envelope holds only one|^Nobody else can have it|^No other \w+ is left|^Nothing else fits/, noClaim],
    [/^(?:So )?(\w+) (?:has|have|holds?) (.+)\.$/, (who, cards) => items(cards).every(holds(who))],
    [
      /^(?:So )?(.+) do(?:es)? not (?:have|hold) (.+)\.$/,
      (all, cards) => items(all).every((who) => items(cards).every(lacks(who))),
    ],
    [/^(?:So )?(\w+) is (not )?in the envelope\.$/, (card, not) => hidden(card) === !not],
    [
      /^(.+) passed on (.+) on turn (\d+)\.$/,
      (all, cards, turn) =>
        asked(cards, turn) && items(all).every((who) => made('suggested', turn).passed.includes(seatOf(who))),
    ],
    [
      /^(\w+) showed (\w+) (?:one of )?(.+) on turn (\d+)\.$/,
      (who, to, cards, turn) => showed(who, to, turn) && asked(cards, turn) && items(cards).some(holds(who)),
    ],
    [
      /^(\w+) wrongly accused .+ on turn (\d+)\.$/,
      (who, turn) => made('accused', turn).seat === seatOf(who) && !made('accused', turn).right,
    ],
    [
      /^Turn (\d+) (\w+) with the (\w+) in (\w+)$/,
      (turn, ...cards) => made('suggested', turn).seat === viewer && asked(cards.join(', '), turn),
    ],
    [/^Turn \d+: (\w+) won\.$/, (who) => (result.winner ?? -1) === seatOf(who)],
    [/^It was (\w+) with the (\w+) in (\w+)\.$/, (...cards) => cards.every(hidden)],
    [
      /^(\w+)(, the winner)?$/,
      (who, won) => {
        subject = seatOf(who);
        return (result.winner === subject) === !!won;
      },
    ],
    [/^The reasons, from what (\w+) knew:$/, (who) => seatOf(who) === subject],
    [/^Why (\w+)\?$/, hidden],
    [/^Accused without proof, and was (\w+)\.$/, (how) => accusation().right === (how === 'right')],
    [/^Had no proof by the end\.$/, () => !accusation()],
    [/^Nobody can show (.+)\.$/, (cards) => items(cards).every((card) => hidden(card) || holds('you')(card))],
    [
      /^You may only be shown (.+), whose/,
      (cards) => items(cards).every((card) => !hidden(card) && lacks('you')(card)),
    ],
    // Chances and advice are the solver's, whose own tests count them out.
    [
      /^(When each|Had all the evidence|(The|Your) best guess|It proved|It tests|The likeliest|The chance|Better:|Yours could|As good|No suggestion|You already)/,
      noClaim,
    ],
  ].map(([kind, isTrue]) => [
    kind,
    (...found) => isTrue(...found.map((text) => text?.replace(/, so any answer.*/, ''))),
  ]);
}

test('every line of a review of Clou is true, and only its reader is "you"', async () => {
  const { edition } = clouScene().history[0].setup;
  const read = [];
  for (const seed of [1, 2, 3]) {
    const positions = randomGame(setupFor(edition, 3 + (seed % 2)), seed);
    const common = [
      english(outcomeOf(clou, positions)),
      ...(await linesOf(Breakthroughs, { positions, race: raceOf(positions) })),
    ];
    expect(common.join(' ')).not.toMatch(/\byour?\b/i);
    judge(sentencesOf(common), clouJudges(positions, null));
    read.push(...common);
    for (const seat of positions[0].setup.seats.keys()) {
      for (const review of reviewSuggestions(positions.slice(0, 60), seat)) {
        const lines = await linesOf(Judged, { review, seat });
        judge(sentencesOf(lines), clouJudges(positions, seat));
        read.push(...lines);
      }
    }
  }
  for (const kind of [/passed on/, /showed/, /^So | So /, /You hold/, /not have/, /without proof/])
    expect(read.join('\n')).toMatch(kind);
});

function huntJudges(positions) {
  const { setup, result } = positions.at(-1);
  const states = positions.map((position) => {
    const { seats, round, required, attacked, turn } = position.view('public');
    const { hands, piles } = position.secrets();
    const players = seats.map(({ cultist, place }, seat) => ({
      ...hands[seat],
      cultist,
      dead: !place,
      room: roomOf(place),
    }));
    return { players, piles, required, attacked, turn, round: Math.max(1, round) };
  });
  const seatOf = (name) => setup.seats.findIndex((seat) => seat.name === name);
  const body = ({ players }, name) => players.find(({ cultist }) => cultist === name);
  const during = (round) => (round ? states.filter((state) => state.round === Number(round)) : [states[0]]);
  const misses = huntOf(positions).nearMisses.values();
  let subject = null;

  /** `isTrue` is given the hunter at the move that the line's button shows, and the states on each side of the meeting's end. */
  const miss = (rest, isTrue) => [
    new RegExp(`^Round (\\d+) (\\w+) was with (.+?) in (.+?)${rest}$`),
    (round, name, quarry, room, ...found) => {
      const [seat, index] = [seatOf(name), misses.next().value.seen - 1];
      const meets = (state) =>
        state.players[seat].room === room &&
        body(state, quarry).room === room &&
        state.players[seat].cultist !== quarry;
      const wouldWin = (state) => {
        const { weapon, how, where } = state.players[seat];
        return (
          meets(state) &&
          !!weapon &&
          (weapon === how || !state.required.how) &&
          (where === room || !state.required.where)
        );
      };
      const now = states[index];
      const hunter = now.players[seat];
      const then = states.slice(index).find((state) => !wouldWin(state));
      const facts = { now, hunter, seat, quarry, room, wins: wouldWin(now), then, later: then?.players[seat] };
      return now.round === Number(round) && hunter.who === quarry && meets(now) && isTrue(facts, ...found);
    },
  ];
  const lost = (why, isTrue) =>
    miss(
      `, holding (.+)\\. One blow would have won, but ${why} first\\.`,
      (facts, weapon) => facts.wins && facts.hunter.weapon === weapon && isTrue(facts),
    );
  const hasTask = (round, cultist, task) =>
    during(round).some(
      ({ players: { [subject]: each } }) =>
        task === `${each.who} with ${each.how} in ${each.where}` &&
        each.cultist === (cultist ?? setup.seats[subject].piece),
    );
  const heading = (name) => {
    subject = name;
    return true;
  };

  return [
    miss(', but held no Weapon\\.', ({ hunter }) => hunter.weapon === null),
    miss(
      ', but held (.+), not (.+)\\.',
      ({ hunter, wins }, weapon, how) => !wins && hunter.weapon === weapon && hunter.how === how && weapon !== how,
    ),
    miss(
      ', holding (.+), but the gods wanted it done in (.+)\\.',
      ({ hunter, wins, room }, weapon, where) =>
        !wins && hunter.weapon === weapon && hunter.where === where && where !== room,
    ),
    miss(
      ' and attacked with (.+)\\. It would have won, but a Power got in the way\\.',
      ({ now, hunter, seat, quarry, wins, then }, weapon) =>
        wins && hunter.weapon === weapon && now.turn === seat && now.attacked === quarry && !!then,
    ),
    lost(
      'they parted',
      ({ then, later, quarry }) => !later.dead && !body(then, quarry).dead && later.room !== body(then, quarry).room,
    ),
    lost('the hunter was killed', ({ later }) => later.dead),
    lost(
      'somebody else killed the quarry',
      ({ then, quarry, seat }) => body(then, quarry).dead && result?.winner !== seat,
    ),
    lost('the hunter changed bodies', ({ hunter, later }) => hunter.cultist !== later.cultist),
    lost('the hunter lost that Weapon', ({ hunter, later }) => hunter.weapon !== later.weapon),
    lost('the hunter’s Where changed', ({ hunter, later }) => hunter.where !== later.where),
    lost('the game ended', ({ then }) => !then && !!result),
    [/^Hunted (.+)$/, (task) => hasTask(null, null, task)],
    [/^From round (\d+) (?:as (.+): )?(.+)$/, hasTask],
    [
      /^(\w+) as (.+?)(, the winner)?$/,
      (name, piece, won) =>
        heading(seatOf(name)) && setup.seats[subject].piece === piece && (result?.winner === subject) === !!won,
    ],
    [
      /^(.+) (?:the deal|round (\d+))$/,
      (holder, round) => {
        const room = setup.edition.rooms.findIndex(({ name }) => name === holder);
        return during(round).some(({ players, piles }) =>
          room < 0 ? players[seatOf(holder)].weapon === subject : piles[room].includes(subject),
        );
      },
    ],
    [new RegExp(`^(${setup.edition.weapons.map(({ name }) => name).join('|')})$`), heading],
    [/^No hunter came/, () => misses.next().done],
    [/^(Who hunted whom|Near misses|The Weapons’ journeys)$/, noClaim],
  ];
}

test('every line of a review of Cthluedo is true, for every reader', async () => {
  const read = [];
  // On a small board, hunters often meet their quarry.
  const { edition } = new CthluedoScene().history[0].setup;
  // The last three seeds have the rarer near misses: a theft, a changed Where and a foiled attack.
  for (const seed of [...Array(20).keys(), 92, 275, 373]) {
    const positions = randomGame(setupFor(edition, 3 + (seed % 2), THE_STARS_ARE_RIGHT), seed, 1500);
    const { setup, result } = positions.at(-1);
    const lines = await linesOf(cthluedo.Story, { positions, seat: 0 });
    judge(lines, huntJudges(positions));
    if (seed < 2)
      for (const seat of setup.seats.keys()) expect(await linesOf(cthluedo.Story, { positions, seat })).toEqual(lines);
    const outcome = english(outcomeOf(cthluedo, positions));
    expect(
      setup.seats.flatMap(({ name }, seat) => (new RegExp(`\\b${name}\\b`).test(outcome) ? seat : [])),
      outcome,
    ).toEqual([result?.winner ?? []].flat());
    read.push(...lines);
  }
  for (const kind of [/no Weapon/, /, not /, /gods wanted/, /parted first/, /killed.* first/])
    expect(read.join('\n')).toMatch(kind);
});
