import { type Board, roomOf, squareCell } from '../board/board.js';
import { at } from '../core/lists.js';
import { type GameLab, LAB } from '../games/registries/lab.js';
import type { Position } from '../record/position.js';
import type { Forfeit, PlayedGame } from './play.js';

/** All that the lab keeps of one game. */
export interface GameSummary {
  /** The entry that won. */
  readonly winner: number | null;
  readonly rounds: number;
  readonly ending: string;
  /** For each entry, what chance handed it, which in a fair game makes no difference. */
  readonly lots: readonly Record<string, string>[];
  /** Each cell that was stepped on, as often as it was. */
  readonly steps: readonly number[];
  /** Each room that was entered by dice or passage, by its place in the edition. */
  readonly entries: readonly number[];
  readonly kills: number;
  readonly forfeits: readonly Forfeit[];
}

function trafficOf(
  lab: GameLab,
  positions: readonly Position[],
  board: Board,
): Pick<GameSummary, 'steps' | 'entries' | 'kills'> {
  const traffic = { steps: [] as number[], entries: [] as number[], kills: 0 };
  for (const { event } of positions.flatMap(({ told }) => told)) {
    if (event.type === lab.killEvent) traffic.kills++;
    if (event.type === 'moved') traffic.steps.push(...event.path.map((square) => squareCell(board, square)));
    const room = event.type === 'moved' ? roomOf(event.to) : (lab.shortcutTo?.(event) ?? null);
    if (room !== null) traffic.entries.push(board.rooms.indexOf(room));
  }
  return traffic;
}

export function summarise({ seating, positions, rounds, forfeits }: PlayedGame, board: Board): GameSummary {
  const last = at(positions, positions.length - 1);
  const lab = LAB[last.setup.edition.game];
  const view = last.view('public');
  const deal = at(positions, 1).move;
  const winner = last.result?.winner ?? null;
  const lots = seating.map((_, entry) => {
    const seat = seating.indexOf(entry);
    const turnOrder = String(((seat - view.first + seating.length) % seating.length) + 1);
    return { turnOrder, ...(deal && lab.lotsOf(deal, board, seat)) };
  });
  const ending = last.result ? lab.endingOf(view, winner) : 'unfinished';
  return {
    winner: winner === null ? null : at(seating, winner),
    rounds,
    ending,
    lots,
    forfeits,
    ...trafficOf(lab, positions, board),
  };
}
