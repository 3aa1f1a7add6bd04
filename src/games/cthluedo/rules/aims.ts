import type { Seat } from '../../../core/game.js';
import { at } from '../../../core/lists.js';
import type { Layout } from '../../../engine/layout.js';
import { against, type Objection } from '../../../engine/objection.js';
import type { Rules } from '../../../engine/setup.js';
import { card } from '../../../i18n/message.js';
import { POWER_RULES } from './powers/index.js';
import type { Targets } from './powers/power.js';
import { type CthluedoStep, isAlive, locationOf, seatOf, step } from './state.js';
import { type CthluedoState, POWERS, type Power, type PowerMove, type SharedQuestion, SLOTS } from './types.js';
import { cthluedoRuleWords, riteRuleWords } from './words.js';

export function powersAnswering(question: SharedQuestion): Power[] {
  return POWERS.filter((power) => POWER_RULES[power].answers === question);
}

/** Every way to aim a seat's Power, playable or not. */
export function aimsOf({ deck }: Layout, state: CthluedoState, by: Seat): PowerMove[] {
  const { power } = at(state.players, by);
  if (power === null) return [];
  const choices = { cultist: state.players.map((player) => player.cultist), room: deck.rooms, card: SLOTS };
  let aims = [{ by, type: 'power', power }];
  for (const target of POWER_RULES[power].targets) {
    const before = aims;
    aims = [];
    for (const aim of before)
      for (const choice of choices[target]) aims.push(Object.assign({}, aim, { [target]: choice }));
  }
  return aims as PowerMove[];
}

/** With `chanting`, a summons at will would be a chant that nobody has time to stop. */
export function objectToHaste({ chanting }: Rules, { question }: CthluedoState, power: Power): Objection | null {
  if (POWER_RULES[power].changedBy !== 'chanting' || !chanting || question?.kind === 'react') return null;
  return against('chanting', riteRuleWords.powerOnlyAnswers({ power: card(power) }));
}

/** Why a Power cannot be aimed so. It rests only on what is public (T4). */
export function objectToAim({ deck, rules }: Layout, state: CthluedoState, move: PowerMove): Objection | null {
  const early = objectToHaste(rules, state, move.power);
  if (early) return early;
  const seat = 'cultist' in move ? seatOf(state, move.cultist) : move.by;
  const target = state.players[seat];
  if (!target || ('cultist' in move && (seat === move.by || !isAlive(target)))) {
    return against('T8', cthluedoRuleWords.nameRival({ power: card(move.power) }));
  }
  if ('room' in move) {
    if (!deck.rooms.includes(move.room)) return against('T8', cthluedoRuleWords.noSuchLocation({ name: move.room }));
    if (locationOf(state, seat) === move.room) {
      return against('T8', cthluedoRuleWords.thereAlready({ cultist: card(target.cultist), room: card(move.room) }));
    }
  }
  return POWER_RULES[move.power].objection?.(state, move as PowerMove & Targets) ?? null;
}

export function takeEffect(layout: Layout, state: CthluedoState, move: PowerMove): CthluedoStep {
  return POWER_RULES[move.power].takeEffect?.(layout, state, move as PowerMove & Targets) ?? step(state);
}
