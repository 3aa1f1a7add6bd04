import type { Seat } from '../../../core/game.js';
import { at } from '../../../core/lists.js';
import type { Layout } from '../../../engine/layout.js';
import { against, type Objection } from '../../../engine/objection.js';
import { player } from '../../../engine/players.js';
import { isHemmedIn } from '../../../engine/walking.js';
import { ruleWords } from '../../../engine/words.js';
import { card, list } from '../../../i18n/message.js';
import { aimsOf, objectToAim, objectToHaste, powersAnswering } from './aims.js';
import { cultistsInReach } from './attacks.js';
import { POWER_RULES } from './powers/index.js';
import { objectToRite } from './rites.js';
import { isAlive, locationOf } from './state.js';
import { walkerOf } from './turns.js';
import type { CthluedoSeatMove, CthluedoState, Question } from './types.js';
import { cthluedoRuleWords } from './words.js';

type MoveType = CthluedoSeatMove['type'];

const NEGATING = list(powersAnswering('negate').map(card), 'or');
const RISING = list(powersAnswering('rise').map(card), 'or');

function objectToPower(layout: Layout, state: CthluedoState, seat: Seat): Objection | null {
  const holder = at(state.players, seat);
  if (holder.power === null) return against('T8', cthluedoRuleWords.noPower());
  const rules = POWER_RULES[holder.power];
  const power = card(holder.power);
  if (state.question?.kind === 'negate') {
    if (rules.answers !== 'negate') return against('T9', cthluedoRuleWords.onlyNegating({ powers: NEGATING }));
  } else if (!isAlive(holder)) {
    if (rules.answers !== 'rise') return against('T8', cthluedoRuleWords.onlyRising({ powers: RISING }));
  } else if (rules.answers === 'rise') return against('T8', cthluedoRuleWords.notKilled({ power }));
  else if (rules.answers === 'negate') return against('T9', cthluedoRuleWords.nothingAnnounced({ power }));
  if (aimsOf(layout, state, seat).some((aim) => !objectToAim(layout, state, aim))) return null;
  return (
    objectToHaste(layout.rules, state, holder.power) ??
    rules.whyUseless?.(state, seat) ??
    against('T8', cthluedoRuleWords.noRival({ power }))
  );
}

function objectDuring(
  question: Question,
  layout: Layout,
  state: CthluedoState,
  seat: Seat,
  type: MoveType,
): Objection | null {
  const asked = question.asked.includes(seat);
  if (question.kind === 'take') {
    if (asked && (type === 'take' || type === 'pass')) return null;
    if (asked) return against('T5', cthluedoRuleWords.takeFirst());
    return against('T5', cthluedoRuleWords.takerFirst({ who: player(layout, at(question.asked, 0)) }));
  }
  if (!asked) return against('T9', cthluedoRuleWords.othersAsked());
  if (type === 'power') return objectToPower(layout, state, seat);
  return type === 'pass' ? null : against('T9', cthluedoRuleWords.answerFirst());
}

function objectToAttack(state: CthluedoState): Objection | null {
  const { place, weapon } = at(state.players, state.turn);
  if (weapon === null) return against('T6', cthluedoRuleWords.unarmed());
  if (place === 'centre') return against('T1', cthluedoRuleWords.inCentre());
  if (locationOf(state, state.turn) === null) return against('T6', cthluedoRuleWords.outside());
  return cultistsInReach(state).length > 0 ? null : against('T6', cthluedoRuleWords.alone());
}

function objectToWalking(layout: Layout, state: CthluedoState, type: 'roll' | 'move' | 'end'): Objection | null {
  if (state.phase === 'entered') return type === 'end' ? null : against('M3', cthluedoRuleWords.entered());
  const hemmedIn = isHemmedIn(walkerOf(layout, state));
  if (type === 'end') return hemmedIn ? null : against('M5', ruleWords.mustMove());
  if (hemmedIn) return against('M5', cthluedoRuleWords.hemmedIn());
  if (type === 'roll') return state.phase === 'start' ? null : against('M1', ruleWords.thrown());
  return state.phase === 'move' ? null : against('M1', ruleWords.rollFirst());
}

/**
 * Why a seat may make no move of a type now, whatever it names; null if it may.
 * It rests only on what is public and on that seat's own cards, so it gives nothing away.
 */
export function objection(layout: Layout, state: CthluedoState, seat: Seat, type: MoveType): Objection | null {
  if (state.phase === 'setup') return against('T2', ruleWords.notDealt());
  if (state.phase === 'initiative') return against('T3', cthluedoRuleWords.initiativeFirst());
  if (state.phase === 'dice') return against(type === 'power' ? 'T8' : 'M1', ruleWords.inTheAir());
  if (state.question) return objectDuring(state.question, layout, state, seat, type);
  if (type === 'take') return against('T5', cthluedoRuleWords.nothingToTake());
  if (type === 'pass') return against('T9', cthluedoRuleWords.nothingToPass());
  if (type === 'power') return objectToPower(layout, state, seat);
  if (!isAlive(at(state.players, seat))) return against('T7', cthluedoRuleWords.dead());
  if (seat !== state.turn) return against('M6', ruleWords.notYourTurn({ who: player(layout, state.turn) }));
  if (type === 'scry' || type === 'chant') return objectToRite(layout, state, type);
  return type === 'attack' ? objectToAttack(state) : objectToWalking(layout, state, type);
}
