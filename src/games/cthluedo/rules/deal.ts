import { tellAll, tellOnly } from '../../../core/events.js';
import { allDifferent, at, range } from '../../../core/lists.js';
import { type Random, shuffled, throwDie } from '../../../core/random.js';
import { accept, type Refused } from '../../../core/refusal.js';
import { type Layout, weaponRooms } from '../../../engine/layout.js';
import { breaks } from '../../../engine/objection.js';
import { areDice } from '../../../engine/walking.js';
import type { Message } from '../../../i18n/message.js';
import { type CthluedoOutcome, handOf, step } from './state.js';
import { type CthluedoDeal, type CthluedoState, type InitiativeMove, type Player, POWERS } from './types.js';
import { cthluedoRuleWords } from './words.js';

/** Shuffles until nobody has their own, which makes every such deal equally likely (T2). */
function drawQuarries(cultists: readonly string[], random: Random): string[] {
  for (;;) {
    const who = shuffled(cultists, random);
    if (who.every((quarry, seat) => quarry !== cultists[seat])) return who;
  }
}

export function drawDeal({ deck, seats }: Layout, random: Random): CthluedoDeal {
  const oneEach = <Card>(pack: readonly Card[]): Card[] => shuffled(pack, random).slice(0, seats.length);
  const rooms = shuffled(deck.rooms, random);
  return {
    by: 'chance',
    type: 'setup',
    who: drawQuarries(
      seats.map((seat) => seat.piece),
      random,
    ),
    how: oneEach(deck.weapons),
    where: oneEach(deck.rooms),
    powers: oneEach(POWERS),
    weapons: Object.fromEntries(deck.weapons.map((weapon, index) => [weapon, at(rooms, index)])),
  };
}

function refuseDraws({ deck, seats }: Layout, move: CthluedoDeal): Refused | null {
  const cultists = seats.map((seat) => seat.piece);
  const packs: readonly (readonly [Message, readonly string[], readonly string[]])[] = [
    [cthluedoRuleWords.drawWho(), move.who, cultists],
    [cthluedoRuleWords.drawHow(), move.how, deck.weapons],
    [cthluedoRuleWords.drawWhere(), move.where, deck.rooms],
    [cthluedoRuleWords.drawPower({ count: POWERS.length }), move.powers, POWERS],
  ];
  for (const [reason, drawn, pack] of packs) {
    if (drawn.length !== seats.length || !allDifferent(drawn) || !drawn.every((card) => pack.includes(card))) {
      return breaks('T2', reason);
    }
  }
  if (move.who.some((quarry, seat) => quarry === cultists[seat])) return breaks('T2', cthluedoRuleWords.ownWho());
  return null;
}

export function deal(layout: Layout, state: CthluedoState, move: CthluedoDeal): CthluedoOutcome {
  const { deck, seats } = layout;
  const refused = refuseDraws(layout, move);
  if (refused) return refused;
  const rooms = weaponRooms(deck, move.weapons);
  if (!rooms || !allDifferent(rooms)) return breaks('T2', cthluedoRuleWords.weaponEach());
  const players = seats.map(
    ({ piece }, seat): Player => ({
      cultist: piece,
      place: 'centre',
      who: at(move.who, seat),
      how: at(move.how, seat),
      where: at(move.where, seat),
      weapon: null,
      power: at(move.powers, seat),
    }),
  );
  const piles = deck.rooms.map((room) => [at(deck.weapons, rooms.indexOf(room))]);
  return accept({
    state: { ...state, phase: 'initiative', contenders: range(seats.length), players, piles },
    events: players.map((player, seat) => tellOnly([seat], { type: 'drew', seat, hand: handOf(player) })),
  });
}

export function drawInitiative(state: CthluedoState, random: Random): InitiativeMove {
  return { by: 'chance', type: 'initiative', dice: state.contenders.map(() => throwDie(random)) };
}

export function throwInitiative(state: CthluedoState, { dice }: InitiativeMove): CthluedoOutcome {
  const seats = state.contenders;
  if (!areDice(dice, seats.length)) {
    return breaks('T3', cthluedoRuleWords.dieEach({ count: seats.length }));
  }
  const thrown = tellAll({ type: 'initiative', seats, dice } as const);
  const contenders = seats.filter((_, index) => dice[index] === Math.max(...dice));
  if (contenders.length > 1) return accept(step({ ...state, contenders }, thrown));
  const first = at(contenders, 0);
  const begun: CthluedoState = { ...state, phase: 'start', contenders: [], first, turn: first, round: 1 };
  return accept(step(begun, thrown, tellAll({ type: 'turn', seat: first, round: 1 })));
}
