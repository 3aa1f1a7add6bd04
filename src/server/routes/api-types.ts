// What the routes send. scripts/generators/api-types.mjs turns these, and every type that they name, into JSON Schemas.
import type { Seat } from '../../core/game.js';
import type { Setup } from '../../engine/setup.js';
import type { SeatMove } from '../../games/registries/types.js';
import type { ErrorCode } from '../../protocol/errors.js';
import type { GameRecord } from '../../record/record.js';
import type { Snapshot } from '../../record/snapshot.js';

export interface TableState extends Omit<Snapshot, 'options'> {
  /** Each can be sent back as it is, except `suggest` and `accuse`, to which the cards must be added. */
  readonly options: readonly (SeatMove | Snapshot['options'][number])[];
}

export interface TableMade {
  readonly id: string;
  /** One for each seat. A bot's is null. */
  readonly tokens: readonly (string | null)[];
}

export interface Joined {
  readonly id: string;
  readonly token: string;
}

/** What a program that has joined a lobby reads until the deal. Its lists are empty. */
export interface LobbyState extends Omit<TableState, 'view'> {
  readonly view: null;
}

export interface TableSetup extends Setup {
  /** The token's seat. */
  readonly seat: Seat | null;
}

export interface Failure {
  readonly error: { readonly code: ErrorCode; readonly message: string };
}

export interface ApiTypes {
  readonly SeatMove: SeatMove;
  readonly TableState: TableState;
  readonly LobbyState: LobbyState;
  readonly Joined: Joined;
  readonly GameRecord: GameRecord;
  readonly TableMade: TableMade;
  readonly TableSetup: TableSetup;
  readonly Failure: Failure;
}
