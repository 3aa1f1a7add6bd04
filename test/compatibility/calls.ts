import { fixture } from './released.js';

/** Calls of the library, by name. What the release gave for each is in `release-1/answers.json`. */
export function callsOf(library) {
  const { BUILT_IN, orThrow, readNotes, readRecord, replay, seededRandom, snapshotFor } = library;
  const seats = ['Ann', 'Bo', 'Cy'].map((name) => ({ name }));
  const setupOf = (game) => orThrow(library.readSetup({ edition: BUILT_IN[game], seats }));
  const dealt = (game) => library.playChance(library.startPosition(setupOf(game)), seededRandom(1), { first: 0 });
  const recordOf = (name) => orThrow(readRecord(fixture(`format-1/${name}.json`)));
  const positionsOf = (name) => [...replay(recordOf(name))].map(orThrow);
  const notesText = fixture('format-1/notes.yaml');
  const notes = () => orThrow(readNotes(notesText));
  const edition = { format: 1, game: 'clou', title: 'T', suspects: ['A1', 'B1', 'C1'], weapons: ['D1', 'E1', 'F1'] };
  const rooms = ['G1', 'H1', 'I1', 'J1'];
  const names = (cards) => cards.map(({ name }) => ({ name }));

  const calls = {
    THE_STARS_ARE_RIGHT: () => library.THE_STARS_ARE_RIGHT,
    LEVELS: () => library.LEVELS.filter((level) => ['easy', 'medium', 'hard'].includes(level)),
    seededRandom: () => [10, 1000, 2 ** 30].map((bound) => seededRandom(7, 8)(bound)),
    readMove: () => library.readMove({ by: 0, type: 'move', square: 'F6' }),
    readNotes: notes,
    solve: () => library.solve(notes(), { likeliest: 1 }),
    advise: () => orThrow(library.advise(notes())).slice(0, 3),
    'explain a card in hand': () => library.explain(notes(), 'Rope', 0),
    'explain a card shown': () => library.explain(notes(), 'Spanner', 2),
    'explain a deduction': () => library.explain(notes(), 'Reverend Green', 3),
    'explain a pass': () => library.explain(notes(), 'Revolver', 1),
    'explain a card face up': () => library.explain(notes(), 'Lounge', 'envelope'),
    'explain what is unknown': () => library.explain(notes(), 'Miss Scarlett', 'envelope'),
    notesFromEvents: () => {
      const positions = positionsOf('clou-unfinished');
      const events = positions.flatMap((position) => library.eventsFor(position, 0));
      return library.notesFromEvents(positions[0].setup, 0, events);
    },
    orThrow: () => {
      try {
        return orThrow({ ok: false, refusal: dealt('clou').at(-1).play({ by: 1, type: 'roll' }).refusal });
      } catch (error) {
        return error.message;
      }
    },
    'refuse a move with no seat': () => library.readMove({ type: 'roll' }),
    'refuse a record that is no JSON': () => ({ code: readRecord('{').refusal.code }),
    'refuse a later record': () => readRecord(JSON.stringify({ ...recordOf('clou-unfinished'), format: 99 })),
    'refuse an illegal record': () => [...replay({ ...recordOf('clou-unfinished'), moves: [{ by: 0, type: 'roll' }] })],
    'refuse one seat': () => library.readSetup({ edition: BUILT_IN.clou, seats: seats.slice(0, 1) }),
    'refuse too few rooms': () => library.checkEdition({ ...edition, rooms: ['G1'] }),
    'refuse a name used twice': () => library.readEdition(JSON.stringify({ ...edition, rooms: [...rooms, 'A1'] })),
    'refuse an unknown card in notes': () => readNotes(notesText.replace('[Rope,', '[Roap,')),
    'refuse an unknown player in notes': () => readNotes(notesText.replace('shownBy: Di', 'shownBy: Zed')),
    'refuse impossible notes': () => library.solve({ ...notes(), facts: [{ player: 1, holds: ['Rope'] }] }),
  };
  for (const game of ['clou', 'cthluedo']) {
    const { title, suspects, weapons, rooms, passages, board } = BUILT_IN[game];
    const packs = { suspects: names(suspects), weapons: names(weapons), rooms: names(rooms) };
    const [by] = dealt(game).at(-1).waiting();
    const moves = [
      { by, type: 'roll' },
      { by: (by + 1) % 3, type: 'roll' },
      { by, type: 'end' },
      { by, type: 'move', room: rooms[0].name },
      game === 'clou' ? { by, type: 'passage' } : { by, type: 'take', index: 0 },
      game === 'clou' ? { by, type: 'show', card: weapons[0].name } : { by, type: 'power', power: 'Not Dead' },
    ];
    Object.assign(calls, {
      [`BUILT_IN.${game}`]: () => ({ title, ...packs, passages, board }),
      [`readSetup of ${game}`]: () => setupOf(game).seats,
      [`playChance in ${game}`]: () => dealt(game).map(({ move }) => move),
      [`refuse moves of ${game}`]: () => moves.map((move) => dealt(game).at(-1).play(move).refusal ?? 'legal'),
      [`recordOf ${game}`]: () => ({ ...library.recordOf(setupOf(game), moves), edition: { title } }),
      [`snapshotFor ${game}`]: () =>
        [positionsOf(`${game}-unfinished`).at(-1), positionsOf(`${game}-finished`).at(-1)].flatMap((position) =>
          [0, 'public'].map((viewer) => snapshotFor(position, viewer, library.eventsFor(position, viewer))),
        ),
      [`eventsFor ${game}`]: () =>
        [0, 'public'].map((viewer) =>
          positionsOf(`${game}-unfinished`).flatMap((each) => library.eventsFor(each, viewer)),
        ),
      [`createBot for ${game}`]: () =>
        ['easy', 'medium', 'hard'].map((level) => {
          const positions = dealt(game);
          const position = positions.at(-1);
          const [seat] = position.waiting();
          const bot = library.createBot(level, { setup: position.setup, seat, random: seededRandom(1) });
          const events = positions.flatMap((each) => library.eventsFor(each, seat));
          return position.play(bot.choose(snapshotFor(position, seat, events))).ok;
        }),
    });
  }
  return { calls, setupOf };
}

/** As JSON, with fractions rounded, since the order of a sum may change their last digits. */
export function plainData(value: unknown) {
  const rounded = (_, item) => (typeof item === 'number' && !Number.isInteger(item) ? Number(item.toFixed(8)) : item);
  return JSON.parse(JSON.stringify(value, rounded));
}
