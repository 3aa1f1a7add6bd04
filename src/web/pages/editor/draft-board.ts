import { letterOf } from '../../../board/board.js';
import { generateBoard } from '../../../board/generate.js';
import { BUILT_IN } from '../../../edition/built-in.js';
import type { RoomPair } from '../../../edition/check/passages.js';
import { PACK_SIZES } from '../../../edition/limits.js';
import { TRAITS } from '../../../games/registries/traits.js';
import { cardsOf, type Draft, type PaintedBoard, type Passage } from './draft.js';

/** A draft's board for the rooms that it has now. */
export interface Layout {
  readonly map: string;
  readonly passages: readonly RoomPair[];
}

export function roomIds(draft: Draft): number[] {
  return cardsOf(draft, 'rooms')
    .slice(0, PACK_SIZES.rooms.max)
    .map((room) => room.id);
}

/** Where each room that was laid out is in the list now. A new room takes over from one that has gone. */
function placesOf(laidOut: readonly number[], ids: readonly number[]): (id: number) => number {
  const heirs = ids.filter((id) => !laidOut.includes(id));
  const gone = laidOut.filter((id) => !ids.includes(id));
  return (id) => ids.indexOf(ids.includes(id) ? id : (heirs[gone.indexOf(id)] ?? -1));
}

/** Letters follow their rooms up and down the list, and a room that has gone with no heir is walled up. */
function relettered({ map, rooms }: PaintedBoard, ids: readonly number[]): string {
  const placeOf = placesOf(rooms, ids);
  return map.replace(/[a-z]/gi, (symbol) => {
    const isDoor = symbol >= 'a';
    const id = rooms[symbol.toUpperCase().charCodeAt(0) - 65];
    if (id === undefined) return symbol;
    if (placeOf(id) < 0) return isDoor ? '.' : '#';
    const letter = letterOf(placeOf(id));
    return isDoor ? letter.toLowerCase() : letter;
  });
}

/** With another number of rooms, a game's own board gives way to a generated one; so does one with none of its rooms left. */
export function paintedBoard(draft: Draft): PaintedBoard | null {
  const [{ board }, ids] = [draft, roomIds(draft)];
  if (!board || board.rooms.length === ids.length) return board;
  const isBuiltIn = Object.values(BUILT_IN).some((edition) => edition.board === board.map);
  return isBuiltIn || !board.rooms.some((id) => ids.includes(id)) ? null : board;
}

let lastGenerated: { readonly key: string; readonly layout: Layout } | undefined;

/** With too few rooms it is the board that four will have, so that there is something to look at. */
export function layoutOf(draft: Draft): Layout {
  const ids = roomIds(draft);
  const board = paintedBoard(draft);
  const placeOf = placesOf(draft.board?.rooms ?? draft.passageRooms ?? ids, ids);
  const wanted = draft.board && !board ? null : draft.passages;
  const chosen = (TRAITS[draft.game].hasPassages ? wanted : [])
    ?.map(([from, to]) => [placeOf(from), placeOf(to)] as const)
    .filter((pair) => !pair.includes(-1));
  if (board) return { map: relettered(board, ids), passages: chosen ?? [] };
  const request = {
    game: draft.game,
    rooms: Math.max(ids.length, PACK_SIZES.rooms.min),
    seed: draft.seed,
    // The generator can place only one passage in a room. The others are faults, for the author to settle.
    passages: chosen?.filter(
      (pair, index) =>
        !chosen
          .slice(0, index)
          .flat()
          .some((end) => pair.includes(end)),
    ),
  };
  const key = JSON.stringify(request);
  if (lastGenerated?.key !== key) lastGenerated = { key, layout: generateBoard(request) };
  return { ...lastGenerated.layout, ...(chosen && { passages: chosen }) };
}

/** Fixes the board as it stands, with any changes, so that the generator no longer has a say. */
export function withLayout(draft: Draft, changes: Partial<Layout>): Draft {
  const { map, passages } = { ...layoutOf(draft), ...changes };
  const rooms = roomIds(draft);
  const byId = passages.map(([from, to]): Passage => [rooms[from] ?? -1, rooms[to] ?? -1]);
  return { ...draft, board: { map, rooms }, passages: TRAITS[draft.game].hasPassages ? byId : draft.passages };
}

export function withNewBoard(draft: Draft): Draft {
  return { ...draft, seed: draft.seed + 1, board: null, passages: null };
}
