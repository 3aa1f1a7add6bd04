// The library's whole public surface. docs/library.md describes it, and whatever is here must keep working.

export type { Place } from './board/board.js';
export {
  type Bot,
  type BotMaker,
  type BotSeat,
  type Decision,
  type Level,
  PUBLISHED_LEVELS as LEVELS,
} from './bots/bot.js';
export type { Arrangement, Result, Seat, Viewer } from './core/game.js';
export { type Random, seededRandom } from './core/random.js';
export { type Outcome, orThrow, type Refusal } from './core/refusal.js';
export { BUILT_IN } from './edition/built-in.js';
export { checkEdition } from './edition/check/check.js';
export type { Card, Edition, GameName } from './edition/edition.js';
export { readEdition } from './edition/read.js';
export type { Rules, Setup } from './engine/setup.js';
export { notesFromEvents } from './games/clou/analysis/notes-from-events.js';
export type { ClouEvent, ClouView } from './games/clou/rules/types.js';
export {
  type CthluedoEvent,
  type CthluedoView,
  THE_STARS_ARE_RIGHT,
  THE_WILD_HUNT,
} from './games/cthluedo/rules/types.js';
export { createBot } from './games/registries/bots.js';
export type { GameEvent, Move, Option, SeatMove, SeenEvent, View } from './games/registries/types.js';
export { describeEvent } from './games/registries/wording.js';
export { type Position, playChance, startPosition } from './record/position.js';
export { readMove } from './record/read-move.js';
export { readRecord } from './record/read-record.js';
export { readSetup } from './record/read-setup.js';
export { type GameRecord, recordOf, replay } from './record/record.js';
export { eventsFor, type Snapshot, snapshotFor } from './record/snapshot.js';
export { advise } from './solver/advice.js';
export type { Advice, Explanation, Odds } from './solver/answers.js';
export { explain } from './solver/explain.js';
export type { Notes } from './solver/notes.js';
export { readNotes } from './solver/read-notes.js';
export { solve } from './solver/solve.js';
