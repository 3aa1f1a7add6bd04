import { z } from 'zod';
import { isFields } from '../formats/values.js';
import type { Move } from '../games/registries/types.js';

/** Exactly the fields of one kind of move. */
export type MoveForm = z.ZodType<Move> & { readonly shape: { readonly type: z.ZodLiteral<string> } };

// Looser than an edition's limits, so that the rules, which can say more, refuse a near miss.
export const NAME = z.string().max(400);
export const NAMES = z.array(NAME).max(100);
export const SEAT = z.int().min(0).max(100);

/** In place of z.record, which would drop a card called "__proto__". */
export function namesByName(fault: string): z.ZodType<Record<string, string>> {
  return z.custom<Record<string, string>>(
    (data) => isFields(data) && Object.values(data).every((name) => typeof name === 'string'),
    fault,
  );
}

export const WEAPON_ROOMS = namesByName('must give a room for each weapon');

type Form<By extends z.ZodType, Type extends string, Shape extends z.ZodRawShape> = z.ZodObject<
  { by: By; type: z.ZodLiteral<Type> } & Shape,
  z.core.$strict
>;

export function bySeat<Type extends string, Shape extends z.ZodRawShape>(
  type: Type,
  shape: Shape,
): Form<typeof SEAT, Type, Shape> {
  return z.strictObject({ by: SEAT, type: z.literal(type), ...shape });
}

export function byChance<Type extends string, Shape extends z.ZodRawShape>(
  type: Type,
  shape: Shape,
): Form<z.ZodLiteral<'chance'>, Type, Shape> {
  return z.strictObject({ by: z.literal('chance'), type: z.literal(type), ...shape });
}

export const WALK_FORMS: readonly MoveForm[] = [
  bySeat('roll', {}),
  byChance('dice', { dice: z.tuple([z.number(), z.number()]) }),
  bySeat('move', { square: NAME }),
  bySeat('move', { room: NAME }),
  bySeat('end', {}),
];
