import { tellAll, tellOnly } from '../../../core/events.js';
import type { Seat } from '../../../core/game.js';
import { at } from '../../../core/lists.js';
import { accept } from '../../../core/refusal.js';
import type { Layout } from '../../../engine/layout.js';
import { breaks, refusalOf } from '../../../engine/objection.js';
import { card } from '../../../i18n/message.js';
import { objectToAim, powersAnswering, takeEffect } from './aims.js';
import { cultistsInReach, strike } from './attacks.js';
import { endIfHuntIsOver } from './endings.js';
import {
  andThen,
  type CthluedoOutcome,
  type CthluedoStep,
  isAlive,
  locationOf,
  pileAt,
  seatsWhere,
  step,
  withPile,
  withPlayer,
} from './state.js';
import type {
  AttackMove,
  CthluedoEvent,
  CthluedoState,
  CthluedoView,
  Player,
  PowerMove,
  Question,
  SharedQuestion,
  TakeMove,
} from './types.js';
import { cthluedoRuleWords } from './words.js';

/** The open question, if it is one that goes to several seats at once. */
export function sharedQuestion({ question }: CthluedoView): SharedQuestion | null {
  return !question || question.kind === 'take' ? null : question.kind;
}

/** Everyone can see that nobody has an answer to the open question. */
export function isUnanswerable(view: CthluedoView): boolean {
  const question = sharedQuestion(view);
  return question !== null && powersAnswering(question).every((power) => view.spent.includes(power));
}

/** Any unspent Power will do, usable or not, so that being asked gives nothing away (T9). */
function holders(state: CthluedoState, fits: (player: Player, seat: Seat) => boolean): Seat[] {
  return seatsWhere(state, (player, seat) => player.power !== null && fits(player, seat));
}

/** Leaves a question open for those asked, or goes on as when all pass if there are none. */
function ask(layout: Layout, state: CthluedoState, question: Question): CthluedoStep {
  if (question.asked.length > 0) return step({ ...state, question });
  const closed = { ...state, question: null };
  switch (question.kind) {
    case 'negate':
      return andThen(takeEffect(layout, closed, question.announced), (after) => carryOn(layout, after));
    case 'react': {
      const isArmed = state.players.some(({ cultist, weapon }) => cultist === state.attacked && weapon !== null);
      const rise = { kind: 'rise', ...(layout.rules.spoils && isArmed && { spoils: true }) } as const;
      return andThen(strike(layout, closed), (after) =>
        after.result ? step(after) : ask(layout, after, { ...rise, asked: holders(after, (dead) => !isAlive(dead)) }),
      );
    }
    case 'rise': {
      const room = question.spoils ? locationOf(closed, closed.turn) : null;
      if (room === null) return carryOn(layout, closed);
      return takeCard(layout, closed, closed.turn, room, pileAt(layout, closed, room).length - 1);
    }
    default:
      return carryOn(layout, closed);
  }
}

function askToReact(layout: Layout, state: CthluedoState): CthluedoStep {
  const asked = holders(state, (player, seat) => isAlive(player) && seat !== state.turn);
  return ask(layout, state, { kind: 'react', asked });
}

/** After a question closes: back to an interrupted attack, if any, and then to the turn. */
function carryOn(layout: Layout, state: CthluedoState): CthluedoStep {
  if (state.question) return step(state);
  const cultist = state.attacked;
  if (cultist === null) return endIfHuntIsOver(layout, state);
  if (cultistsInReach(state).includes(cultist)) return askToReact(layout, state);
  const lapsed = step({ ...state, attacked: null }, tellAll({ type: 'lapsed', seat: state.turn, cultist }));
  return andThen(lapsed, (after) => endIfHuntIsOver(layout, after));
}

export function attack(layout: Layout, state: CthluedoState, { by, cultist }: AttackMove): CthluedoOutcome {
  const room = locationOf(state, by);
  if (room === null || !cultistsInReach(state).includes(cultist)) {
    return breaks('T6', cthluedoRuleWords.outOfReach({ name: cultist }));
  }
  const named = step({ ...state, attacked: cultist }, tellAll({ type: 'attacked', seat: by, cultist, room }));
  return accept(andThen(named, (after) => askToReact(layout, after)));
}

export function playPower(layout: Layout, state: CthluedoState, move: PowerMove): CthluedoOutcome {
  if (at(state.players, move.by).power !== move.power)
    return breaks('T8', cthluedoRuleWords.notHeld({ power: card(move.power) }));
  const objected = objectToAim(layout, state, move);
  if (objected) return refusalOf(objected);
  const spent = { ...withPlayer(state, move.by, { power: null }), spent: [...state.spent, move.power], question: null };
  if (state.question?.kind === 'negate') {
    const negated = step(spent, tellAll({ type: 'negated', seat: move.by, move: state.question.announced }));
    return accept(andThen(negated, (after) => carryOn(layout, after)));
  }
  const question = { kind: 'negate', announced: move, asked: holders(spent, isAlive) } as const;
  return accept(andThen(step(spent, tellAll({ type: 'announced', move })), (after) => ask(layout, after, question)));
}

export function pass(layout: Layout, state: CthluedoState, seat: Seat): CthluedoOutcome {
  const { question } = state;
  if (!question) throw new Error('No question is open');
  const asked = question.asked.filter((other) => other !== seat);
  const passed = step(state, tellAll({ type: 'passed', seat, question: question.kind }));
  return accept(andThen(passed, (after) => ask(layout, after, { ...question, asked })));
}

export function take(layout: Layout, state: CthluedoState, { by: seat, index }: TakeMove): CthluedoOutcome {
  if (state.question?.kind !== 'take') throw new Error('Nobody is asked to take a card');
  const { room } = state.question;
  if (pileAt(layout, state, room)[index] === undefined) {
    return breaks('T5', cthluedoRuleWords.noSuchCard({ room: card(room), number: index + 1 }));
  }
  return accept(takeCard(layout, state, seat, room, index));
}

function takeCard(layout: Layout, state: CthluedoState, seat: Seat, room: string, index: number): CthluedoStep {
  const pile = pileAt(layout, state, room);
  const weapon = at(pile, index);
  const old = at(state.players, seat).weapon;
  const armed = withPile(layout, withPlayer(state, seat, { weapon }), room, [
    ...pile.filter((_, place) => place !== index),
    old,
  ]);
  const took = { type: 'took', seat, room, index, dropped: old !== null } as const;
  const told = tellOnly<CthluedoEvent>([seat], { ...took, weapon, ...(old === null ? {} : { old }) }, took);
  return andThen(step({ ...armed, question: null }, told), (after) => carryOn(layout, after));
}
