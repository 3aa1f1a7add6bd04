import type { Viewer } from '../../core/game.js';
import type { Move, SeenEvent } from '../../games/registries/types.js';
import type { Position } from '../../record/position.js';
import { eventsFor } from '../../record/snapshot.js';
import type { StoredMove } from '../store.js';

export interface Played extends StoredMove {
  /** The position after the move. */
  readonly position: Position;
}

/** A table's moves so far. Only the latest position is kept, and nothing here costs more as the game grows. */
export class History {
  readonly moves: Move[] = [];
  private readonly told: Position['told'][] = [];
  private readonly keyed = new Map<string, Move>();
  position: Position | null = null;

  add({ move, key, position }: Played): void {
    this.moves.push(move);
    this.told.push(position.told);
    if (key !== null) this.keyed.set(`${move.by} ${key}`, move);
    this.position = position;
  }

  moveWithKey(by: Move['by'], key: string): Move | undefined {
    return this.keyed.get(`${by} ${key}`);
  }

  events(viewer: Viewer, after: number, until: number): SeenEvent[] {
    const events: SeenEvent[] = [];
    let seen = after;
    for (const told of this.told.slice(after, until)) events.push(...eventsFor({ seen: ++seen, told }, viewer));
    return events;
  }

  /** True unless all that has happened since `seen` is other seats' passes. */
  isStale(by: Move['by'], seen: number): boolean {
    if (seen > this.moves.length) return true;
    for (let index = this.moves.length - 1; index >= seen; index--) {
      const move = this.moves[index];
      if (move?.type !== 'pass' || move.by === by) return true;
    }
    return false;
  }
}
