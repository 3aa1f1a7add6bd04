import { tellAll } from '../../../core/events.js';
import { at } from '../../../core/lists.js';
import { accept } from '../../../core/refusal.js';
import type { Layout } from '../../../engine/layout.js';
import type { WalkMove } from '../../../engine/walk-moves.js';
import { nextTurn, type Walker, walk, walkerAmong } from '../../../engine/walking.js';
import { endGame } from './endings.js';
import { riseInCentre } from './powers/not-dead.js';
import { answerChant } from './rites.js';
import {
  andThen,
  type CthluedoOutcome,
  type CthluedoStep,
  dawnOf,
  enter,
  isAlive,
  isInPlay,
  requiredIn,
  step,
  withPlayer,
} from './state.js';
import type { CthluedoState } from './types.js';

export function walkerOf({ board }: Layout, state: CthluedoState): Walker {
  return walkerAmong(
    board,
    state.players.map((player) => player.place),
    state.turn,
  );
}

export function endTurn(layout: Layout, state: CthluedoState): CthluedoStep {
  const { rules } = layout;
  const { turn, round } = nextTurn(
    state,
    state.players.map((each) => isInPlay(rules, each)),
  );
  if (round > dawnOf(rules)) return endGame(state, null, 'dawn');
  const [before, now] = [requiredIn(state.round, rules), requiredIn(round, rules)];
  const relaxed = (['where', 'how'] as const).filter((slot) => before[slot] && !now[slot]);
  const begun = step(
    { ...state, phase: 'start', turn, round, dice: null },
    ...relaxed.map((slot) => tellAll({ type: 'relaxed', slot } as const)),
    ...(round > state.round && round === rules.chanting ? [tellAll({ type: 'moonrise' } as const)] : []),
    tellAll({ type: 'turn', seat: turn, round }),
  );
  const risen = isAlive(at(state.players, turn)) ? begun : andThen(begun, (after) => riseInCentre(after, turn));
  return andThen(risen, (after) => answerChant(layout, after));
}

export function moveCultist(layout: Layout, state: CthluedoState, move: WalkMove): CthluedoOutcome {
  if (!state.dice) throw new Error('The dice have not been thrown');
  const walked = walk(walkerOf(layout, state), state.dice, move, layout.rules.restless ? 'restless' : undefined);
  if (!walked.ok) return walked;
  const seat = state.turn;
  const moved = tellAll({ type: 'moved', seat, piece: at(state.players, seat).cultist, ...walked.value } as const);
  if ('room' in move) return accept(step(enter(layout, { ...state, phase: 'entered' }, seat, move.room), moved));
  const arrived = step(withPlayer(state, seat, { place: walked.value.to }), moved);
  return accept(andThen(arrived, (after) => endTurn(layout, after)));
}
