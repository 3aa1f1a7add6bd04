import { type Board, roomOf, squareCell } from '../board/board.js';
import type { Seat } from '../core/game.js';
import { at } from '../core/lists.js';
import type { Ending } from '../games/cthluedo/rules/types.js';
import type { Move } from '../games/registries/types.js';
import type { Position } from '../record/position.js';
import type { Forfeit, PlayedGame } from './play.js';

export type GameEnding = Ending | 'solved' | 'allWrong' | 'unfinished';

/** What a seat is handed by chance, which a fair game would make no difference. */
export type Lot = 'turnOrder' | 'start' | 'handSize' | 'power' | 'where';

/** All that the lab keeps of one game. */
export interface GameSummary {
  /** The entry that won. */
  readonly winner: number | null;
  readonly rounds: number;
  readonly ending: GameEnding;
  /** For each entry. */
  readonly lots: readonly Partial<Record<Lot, string>>[];
  /** Each cell that was stepped on, as often as it was. */
  readonly steps: readonly number[];
  /** Each room that was entered by dice or passage, by its place in the edition. */
  readonly entries: readonly number[];
  readonly kills: number;
  readonly forfeits: readonly Forfeit[];
}

function lotsOf(deal: Move | null, board: Board, seat: Seat): Partial<Record<Lot, string>> {
  if (deal?.type !== 'setup') return {};
  if ('powers' in deal) return { power: at(deal.powers, seat), where: at(deal.where, seat) };
  const square = at(deal.starts, seat);
  const room = at(board.rooms, at(board.roomAt, squareCell(board, square)));
  return { start: `${room} (${square})`, handSize: String(at(deal.hands, seat).length) };
}

function endingOf(last: Position): GameEnding {
  const view = last.view('public');
  if (last.result === null) return 'unfinished';
  return (view.game === 'cthluedo' && view.ending) || (last.result.winner === null ? 'allWrong' : 'solved');
}

function trafficOf(positions: readonly Position[], board: Board): Pick<GameSummary, 'steps' | 'entries' | 'kills'> {
  const traffic = { steps: [] as number[], entries: [] as number[], kills: 0 };
  for (const { event } of positions.flatMap(({ told }) => told)) {
    if (event.type === 'killed') traffic.kills++;
    if (event.type === 'moved') traffic.steps.push(...event.path.map((square) => squareCell(board, square)));
    const room = event.type === 'moved' ? roomOf(event.to) : event.type === 'passage' ? event.to : null;
    if (room !== null) traffic.entries.push(board.rooms.indexOf(room));
  }
  return traffic;
}

export function summarise({ seating, positions, rounds, forfeits }: PlayedGame, board: Board): GameSummary {
  const last = at(positions, positions.length - 1);
  const { first } = last.view('public');
  const winner = last.result?.winner ?? null;
  const lots = seating.map((_, entry) => {
    const seat = seating.indexOf(entry);
    const turnOrder = String(((seat - first + seating.length) % seating.length) + 1);
    return { turnOrder, ...lotsOf(at(positions, 1).move, board, seat) };
  });
  const ending = endingOf(last);
  return {
    winner: winner === null ? null : at(seating, winner),
    rounds,
    ending,
    lots,
    forfeits,
    ...trafficOf(positions, board),
  };
}
