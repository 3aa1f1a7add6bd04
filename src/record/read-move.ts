import { z } from 'zod';
import { listInWords } from '../core/lists.js';
import { accept, type Outcome, type Refused, refuse } from '../core/refusal.js';
import { firstFault, parseWith, quoted } from '../formats/schema-faults.js';
import { isFields } from '../formats/values.js';
import { POWERS, SLOTS } from '../games/cthluedo/rules/types.js';
import type { Move } from '../games/registries/types.js';

// Looser than an edition's limits, so that the rules, which can say more, refuse a near miss.
const name = z.string().max(400);
const names = z.array(name).max(100);
const seat = z.int().min(0).max(100);
const chance = z.literal('chance');

// z.record would drop a weapon called "__proto__".
const placed = z.custom<Record<string, string>>(
  (data) => isFields(data) && Object.values(data).every((room) => typeof room === 'string'),
  'must give a room for each weapon',
);

const bySeat = <Type extends string, Shape extends z.ZodRawShape>(type: Type, shape: Shape) =>
  z.strictObject({ by: seat, type: z.literal(type), ...shape });
const byChance = <Type extends string, Shape extends z.ZodRawShape>(type: Type, shape: Shape) =>
  z.strictObject({ by: chance, type: z.literal(type), ...shape });
const power = <Name extends string, Shape extends z.ZodRawShape>(card: Name, shape: Shape) =>
  bySeat('power', { power: z.literal(card), ...shape });

const CLOU_DEAL = byChance('setup', {
  first: seat,
  starts: names,
  weapons: placed,
  solution: z.tuple([name, name, name]),
  hands: z.array(names).max(100),
});
const CTHLUEDO_DEAL = byChance('setup', {
  who: names,
  how: names,
  where: names,
  powers: z.array(z.enum(POWERS)).max(100),
  weapons: placed,
});
const TO_ROOM = bySeat('move', { room: name });
const TO_SQUARE = bySeat('move', { square: name });

const BY_POWER = new Map<unknown, z.ZodType<Move>>([
  ['Not Dead', power('Not Dead', {})],
  ['Fold Space', power('Fold Space', { room: name })],
  ['Uncanny Summons', power('Uncanny Summons', { cultist: name, room: name })],
  ['Weird Sight', power('Weird Sight', { cultist: name, card: z.enum(SLOTS) })],
  ['Mental Exchange', power('Mental Exchange', { cultist: name })],
  ['Occult Theft', power('Occult Theft', { cultist: name })],
  ['Indomitable Will', power('Indomitable Will', {})],
  ['Astral Misalignment', power('Astral Misalignment', { cultist: name })],
]);

const BY_TYPE = new Map<unknown, z.ZodType<Move>>([
  ['roll', bySeat('roll', {})],
  ['end', bySeat('end', {})],
  ['dice', byChance('dice', { dice: z.tuple([z.number(), z.number()]) })],
  ['passage', bySeat('passage', {})],
  ['suggest', bySeat('suggest', { suspect: name, weapon: name })],
  ['show', bySeat('show', { card: name })],
  ['accuse', bySeat('accuse', { suspect: name, weapon: name, room: name })],
  ['initiative', byChance('initiative', { dice: z.array(z.number()).max(100) })],
  ['take', bySeat('take', { index: z.int() })],
  ['attack', bySeat('attack', { cultist: name })],
  ['pass', bySeat('pass', {})],
  ['decree', byChance('decree', { seat, who: name })],
]);

// Picking the schema by hand, rather than with a union, lets a fault be named against the move that was meant.
function schemaFor(move: Record<string, unknown>): z.ZodType<Move> | undefined {
  if (move.type === 'setup') return 'who' in move || 'powers' in move ? CTHLUEDO_DEAL : CLOU_DEAL;
  if (move.type === 'move') return 'room' in move ? TO_ROOM : TO_SQUARE;
  return move.type === 'power' ? BY_POWER.get(move.power) : BY_TYPE.get(move.type);
}

function refuseKind({ type }: Record<string, unknown>): Refused {
  if (type === undefined) return refuse('malformed', 'The move has no "type".');
  if (type !== 'power') return refuse('malformed', `There is no move of type ${quoted(type)}.`);
  return refuse('malformed', `A "power" move must name one of ${listInWords(POWERS, 'or')}.`);
}

/** Checks that data has exactly the fields of a move. Whether the move is legal is for the rules to say. */
export function readMove(data: unknown): Outcome<Move> {
  if (!isFields(data)) return refuse('malformed', 'A move must be an object with "by" and "type".');
  const schema = schemaFor(data);
  if (!schema) return refuseKind(data);
  const move = parseWith(schema, data);
  if (move.success) return accept(move.data);
  return refuse('malformed', `The ${quoted(data.type)} move is malformed: ${firstFault(move.error)}.`);
}
