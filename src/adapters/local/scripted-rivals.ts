import type { Move, SeatMove } from '../../games/registries/types.js';
import type { BotQuestion } from '../../host/services.js';

/** Every move of a game in order, from the deal on, with null for each that a person makes. */
export type ScriptedMoves = readonly (Move | null)[];

/** Plays the bots' seats from a script, as far as it has been allowed. */
export class ScriptedRivals {
  private allowed = 0;
  private readonly waiting: (() => void)[] = [];

  constructor(private readonly moves: ScriptedMoves) {}

  allow(moves: number): void {
    this.allowed = moves;
    for (const wake of this.waiting.splice(0)) wake();
  }

  async ask({ seat, snapshotAfter }: BotQuestion): Promise<SeatMove | null> {
    const { seen, waiting } = snapshotAfter(Number.POSITIVE_INFINITY);
    // Of several seats that are asked at once, only one has the very next move.
    const index = waiting.includes(seat) ? this.moves.findIndex((move, at) => at >= seen && move?.by === seat) : seen;
    const move = this.moves[index];
    if (!move || move.by === 'chance' || move.by !== seat) return null;
    while (index >= this.allowed) await new Promise<void>((wake) => this.waiting.push(wake));
    return move;
  }
}
