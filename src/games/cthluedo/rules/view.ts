import type { Viewer } from '../../../core/game.js';
import { at } from '../../../core/lists.js';
import type { Layout } from '../../../engine/layout.js';
import { unbrokenChants } from './rites.js';
import { dawnOf, handOf, requiredIn } from './state.js';
import type { CthluedoSecrets, CthluedoState, CthluedoView } from './types.js';

export function secretsOf({ players, piles }: CthluedoState): CthluedoSecrets {
  return { hands: players.map(handOf), piles };
}

export function cthluedoView({ deck, rules }: Layout, state: CthluedoState, viewer: Viewer): CthluedoView {
  const me = viewer === 'public' ? null : viewer;
  const mine = me === null ? undefined : state.players[me];
  return {
    game: 'cthluedo',
    me,
    phase: state.phase,
    first: state.first,
    turn: state.turn,
    round: state.round,
    dawn: dawnOf(rules),
    required: requiredIn(state.round, rules),
    dice: state.dice,
    seats: state.players.map(({ cultist, place, weapon, power }) => ({
      cultist,
      place,
      hasWeapon: weapon !== null,
      hasPower: power !== null,
    })),
    piles: state.piles.map((pile, room) => ({ room: at(deck.rooms, room), cards: pile.length })),
    question: state.question,
    attacked: state.attacked,
    ...(rules.chanting ? { chants: state.result ? [] : unbrokenChants(state) } : {}),
    spent: state.spent,
    hand: mine ? handOf(mine) : null,
    ending: state.ending,
    revealed: state.result ? secretsOf(state) : null,
  };
}
