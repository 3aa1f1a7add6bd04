import { letterOf } from '../../../board/board.js';
import { generateBoard } from '../../../board/generate.js';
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

/** Letters follow their rooms up and down the list, and a room that has gone is walled up. */
function relettered({ map, rooms }: PaintedBoard, ids: readonly number[]): string {
  return map.replace(/[a-z]/gi, (symbol) => {
    const isDoor = symbol >= 'a';
    const id = rooms[symbol.toUpperCase().charCodeAt(0) - 65];
    if (id === undefined) return symbol;
    if (!ids.includes(id)) return isDoor ? '.' : '#';
    const letter = letterOf(ids.indexOf(id));
    return isDoor ? letter.toLowerCase() : letter;
  });
}

let lastGenerated: { readonly key: string; readonly layout: Layout } | undefined;

/** With too few rooms it is the board that four will have, so that there is something to look at. */
export function layoutOf(draft: Draft): Layout {
  const ids = roomIds(draft);
  const chosen = (TRAITS[draft.game].hasPassages ? draft.passages : [])
    ?.map(([from, to]) => [ids.indexOf(from), ids.indexOf(to)] as const)
    .filter((pair) => !pair.includes(-1));
  if (draft.board) return { map: relettered(draft.board, ids), passages: chosen ?? [] };
  const request = {
    game: draft.game,
    rooms: Math.max(ids.length, PACK_SIZES.rooms.min),
    seed: draft.seed,
    passages: chosen,
  };
  const key = JSON.stringify(request);
  if (lastGenerated?.key !== key) lastGenerated = { key, layout: generateBoard(request) };
  return lastGenerated.layout;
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
