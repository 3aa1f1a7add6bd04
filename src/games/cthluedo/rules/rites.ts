import { tellAll } from '../../../core/events.js';
import { at } from '../../../core/lists.js';
import { accept } from '../../../core/refusal.js';
import type { Layout } from '../../../engine/layout.js';
import { against, breaks, type Objection } from '../../../engine/objection.js';
import { transport } from './powers/fold-space.js';
import { glimpse, seePiles } from './powers/weird-sight.js';
import { type CthluedoOutcome, type CthluedoStep, isAlive, locationOf, pileAt, seatOf, step } from './state.js';
import type { Chant, ChantMove, CthluedoState, RiteMove, ScryMove } from './types.js';
import { riteRuleWords } from './words.js';

/** The house rule that allows each rite. */
export const RULE_OF = { scry: 'scrying', chant: 'chanting' } as const;

function otherCultists({ players, turn }: CthluedoState): string[] {
  return players.filter((each, seat) => seat !== turn && isAlive(each)).map((each) => each.cultist);
}

/** The rites of one kind that the seat whose turn it is could end it with. */
export function ritesOf(layout: Layout, state: CthluedoState, type: RiteMove['type']): RiteMove[] {
  const by = state.turn;
  if (type === 'chant') return otherCultists(state).map((cultist) => ({ by, type, cultist }));
  const stocked = layout.deck.rooms.filter((room) => pileAt(layout, state, room).length > 0);
  return [...stocked, ...otherCultists(state)].map((target) => ({ by, type, target }));
}

export function objectToRite(layout: Layout, state: CthluedoState, type: RiteMove['type']): Objection | null {
  const rule = RULE_OF[type];
  if (!layout.rules[rule]) return against(rule, riteRuleWords.notInForce());
  const moonrise = type === 'chant' ? (layout.rules.chanting ?? 0) : 0;
  if (state.round < moonrise) return against(rule, riteRuleWords.tooEarly({ round: moonrise }));
  if (state.phase !== 'entered' || locationOf(state, state.turn) === null) {
    return against(rule, riteRuleWords.enterFirst());
  }
  return ritesOf(layout, state, type).length > 0 ? null : against(rule, riteRuleWords.nobody());
}

function scry(layout: Layout, state: CthluedoState, { by, target }: ScryMove): CthluedoOutcome {
  if (otherCultists(state).includes(target)) {
    const other = seatOf(state, target);
    const slots = (['who', 'weapon'] as const).filter((slot) => at(state.players, other)[slot] !== null);
    return accept(step(state, ...slots.map((slot) => glimpse(state, by, other, slot))));
  }
  if (layout.deck.rooms.includes(target) && pileAt(layout, state, target).length > 0) {
    return accept(step(state, seePiles(layout, state, by, [target])));
  }
  return breaks('scrying', riteRuleWords.noSuchTarget({ name: target }));
}

function chant(state: CthluedoState, { by: seat, cultist }: ChantMove): CthluedoOutcome {
  const room = locationOf(state, seat);
  if (room === null || !otherCultists(state).includes(cultist)) {
    return breaks('chanting', riteRuleWords.noSuchCultist({ name: cultist }));
  }
  const chants = [...(state.chants ?? []), { seat, cultist, room }];
  return accept(step({ ...state, chants }, tellAll({ type: 'chanted', seat, cultist, room })));
}

export function performRite(layout: Layout, state: CthluedoState, move: RiteMove): CthluedoOutcome {
  return move.type === 'scry' ? scry(layout, state, move) : chant(state, move);
}

/** The chants whose chanters still stand where they began. */
export function unbrokenChants(state: CthluedoState): Chant[] {
  return (state.chants ?? []).filter(({ seat, room }) => locationOf(state, seat) === room);
}

/** As a chanter's turn begins, the cultist whom it named is drawn in, or the chant fails. */
export function answerChant(layout: Layout, state: CthluedoState): CthluedoStep {
  const due = state.chants?.find(({ seat }) => seat === state.turn);
  if (!due) return step(state);
  const ended = { ...state, chants: state.chants?.filter((each) => each !== due) };
  const called = seatOf(state, due.cultist);
  if (called === due.seat || !unbrokenChants(state).includes(due) || !isAlive(at(state.players, called))) {
    return step(ended, tellAll({ type: 'faltered', seat: due.seat, cultist: due.cultist }));
  }
  return locationOf(state, called) === due.room ? step(ended) : transport(layout, ended, called, due.room);
}
