import type { Outcome } from '../../core/refusal.js';
import { sameData } from '../../core/same-data.js';
import type { Move } from '../../games/registries/types.js';
import { deny } from '../../protocol/errors.js';
import { playRefusalWords } from '../../protocol/words.js';
import { type Caller, includes, SEATED_ONLY } from '../seats/authority.js';
import { playByHand } from '../slow/answers.js';
import { DONE, type Draft } from '../table/draft.js';
import type { History } from '../table/history.js';
import { sharedQuestion } from './questions.js';

export interface KeyedMove {
  readonly key: string;
  /** The number of moves that its sender knew of. */
  readonly seen: number;
  readonly move: Move;
}

const STALE = deny('stale', playRefusalWords.stale());
const NOT_DEALT = deny('conflict', playRefusalWords.notBegun());

function moveWithKey({ state }: Draft, history: History, seat: number, key: string): Move | undefined {
  const sealed = state.sealed?.find((answer) => answer.move.by === seat && answer.key === key);
  return sealed?.move ?? history.moveWithKey(seat, key);
}

export function makeMove(draft: Draft, history: History, caller: Caller, sent: KeyedMove): Outcome<null> {
  const { key, seen, move } = sent;
  const { state } = draft;
  const seated = move.by === 'chance' ? undefined : state.players[move.by];
  const mover = caller.find(({ id }) => id === seated?.id);
  const sender = mover ?? caller[0];
  if (!sender) return SEATED_ONLY;
  const earlier = moveWithKey(draft, history, state.players.indexOf(sender), key);
  if (earlier) {
    return sameData(earlier, move) ? DONE : deny('key-reused', playRefusalWords.keyReused());
  }
  if (move.by === 'chance') return deny('forbidden', playRefusalWords.byChance());
  if (!mover) return deny('forbidden', playRefusalWords.anotherSeat());
  if (!draft.position) return NOT_DEALT;
  if (history.isStale(move.by, seen)) return STALE;
  if (state.closed) return deny('illegal', playRefusalWords.closed());
  if (mover.control !== 'self') return deny('conflict', playRefusalWords.botPlays());
  for (const { id, hold } of caller) if (hold) draft.setPlayer(id, { hold: null });
  if (state.wait.overdue === move.by) draft.set({ wait: { ...state.wait, overdue: null } });
  return playByHand(draft, move, key);
}

/** "Nobody responds", from a device that several people share. */
export function passForAll(
  draft: Draft,
  history: History,
  caller: Caller,
  { key, seen }: Omit<KeyedMove, 'move'>,
): Outcome<null> {
  const { position, state } = draft;
  if (!position) return NOT_DEALT;
  const seats = state.players.flatMap(({ id, control }, seat) =>
    includes(caller, id) && control === 'self' ? seat : [],
  );
  if (seats.some((seat) => moveWithKey(draft, history, seat, key))) return DONE;
  const asked = position.waiting().filter((seat) => seats.includes(seat));
  if (asked.length === 0 || seen < state.wait.seen || seen > position.seen || state.closed) return STALE;
  if (!sharedQuestion(position.view('public'))) return deny('illegal', playRefusalWords.noQuestion());
  for (const by of asked) {
    const passed = playByHand(draft, { by, type: 'pass' }, key);
    if (!passed.ok) return passed;
  }
  return DONE;
}
