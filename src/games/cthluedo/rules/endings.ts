import { tellAll, tellOnly } from '../../../core/events.js';
import type { Seat } from '../../../core/game.js';
import { at } from '../../../core/lists.js';
import { pick, type Random } from '../../../core/random.js';
import { accept } from '../../../core/refusal.js';
import type { Layout } from '../../../engine/layout.js';
import { breaks } from '../../../engine/objection.js';
import { player } from '../../../engine/players.js';
import {
  type CthluedoOutcome,
  type CthluedoStep,
  hasQuarry,
  isAlive,
  isInPlay,
  seatsWhere,
  step,
  withPlayer,
} from './state.js';
import type { CthluedoEvent, CthluedoState, DecreeMove, Ending } from './types.js';
import { cthluedoRuleWords } from './words.js';

export function endGame(state: CthluedoState, winner: Seat | null, ending: Ending): CthluedoStep {
  return step(
    { ...state, phase: 'over', dice: null, question: null, attacked: null, ending, result: { winner } },
    tellAll({ type: 'ended', winner, ending }),
  );
}

/** Ends the game if the hunt cannot go on (T10), or has one hunter left (`newQuarry`). */
export function endIfHuntIsOver({ rules }: Layout, state: CthluedoState): CthluedoStep {
  if (rules.newQuarry) {
    const living = seatsWhere(state, (each) => isInPlay(rules, each));
    return living.length === 1 ? endGame(state, at(living, 0), 'lastAlive') : step(state);
  }
  const hunting = state.players.some((each) => isInPlay(rules, each) && hasQuarry(rules, state, each));
  return hunting ? step(state) : endGame(state, null, 'noQuarry');
}

/** The seat that must draw a new quarry before anything else happens. */
export function seatAwaitingDecree({ rules }: Layout, state: CthluedoState): Seat | null {
  if (!rules.newQuarry || state.question || state.result) return null;
  const seat = state.players.findIndex((each) => isAlive(each) && !hasQuarry(rules, state, each));
  return seat < 0 ? null : seat;
}

function possibleQuarries({ rules }: Layout, state: CthluedoState, hunter: Seat): string[] {
  return state.players.filter((each, seat) => seat !== hunter && isInPlay(rules, each)).map((each) => each.cultist);
}

export function drawDecree(layout: Layout, state: CthluedoState, seat: Seat, random: Random): DecreeMove {
  return { by: 'chance', type: 'decree', seat, who: pick(possibleQuarries(layout, state, seat), random) };
}

export function decree(layout: Layout, state: CthluedoState, { seat, who }: DecreeMove): CthluedoOutcome {
  const due = seatAwaitingDecree(layout, state);
  if (due === null) return breaks('newQuarry', cthluedoRuleWords.noDecree());
  if (seat !== due) return breaks('newQuarry', cthluedoRuleWords.decreeNext({ who: player(layout, due) }));
  if (!possibleQuarries(layout, state, seat).includes(who)) {
    return breaks('newQuarry', cthluedoRuleWords.decreeLiving());
  }
  const decreed = { type: 'decreed', seat } as const;
  return accept(step(withPlayer(state, seat, { who }), tellOnly<CthluedoEvent>([seat], { ...decreed, who }, decreed)));
}
