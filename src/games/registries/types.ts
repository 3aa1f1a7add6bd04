import type {
  ClouEvent,
  ClouHouseRules,
  ClouMove,
  ClouOption,
  ClouSeatMove,
  ClouSecrets,
  ClouView,
} from '../clou/rules/types.js';
import type {
  CthluedoEvent,
  CthluedoHouseRules,
  CthluedoMove,
  CthluedoOption,
  CthluedoSeatMove,
  CthluedoSecrets,
  CthluedoView,
} from '../cthluedo/rules/types.js';

/** The house rules of every game. Each game reads its own; reading a record refuses another game's. */
export interface Rules extends ClouHouseRules, CthluedoHouseRules {}

export type Move = ClouMove | CthluedoMove;
export type SeatMove = ClouSeatMove | CthluedoSeatMove;
export type Option = ClouOption | CthluedoOption;
export type View = ClouView | CthluedoView;
export type Secrets = ClouSecrets | CthluedoSecrets;

/** No two events share a `type` unless they share a shape. */
export type GameEvent = ClouEvent | CthluedoEvent;

/** An event as a viewer gets it. `seen` is the number of moves made once its own move was. */
export type SeenEvent = GameEvent & { readonly seen: number };
