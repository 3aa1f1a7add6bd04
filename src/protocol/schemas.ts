import { z } from 'zod';
import { LEVELS } from '../bots/bot.js';
import { accept, type Outcome } from '../core/refusal.js';
import { MAX_SEATS } from '../edition/limits.js';
import type { Rules } from '../engine/setup.js';
import { suggestName } from '../formats/did-you-mean.js';
import { parseWith, quoteValue, schemaFault } from '../formats/schema-faults.js';
import { isFields } from '../formats/values.js';
import { GAME_NAMES } from '../games/registries/traits.js';
import type { Move, SeatMove } from '../games/registries/types.js';
import { readMove } from '../record/read-move.js';
import { deny } from './errors.js';
import { LIMITS, tidyLine } from './limits.js';
import type { Part, Request } from './messages.js';
import { CHEERS, FORMS, MOST_ROUNDS, ROUND_MINUTES } from './party.js';
import { LONGEST_CLOCK } from './slow.js';
import { HELP_LEVELS } from './table.js';
import { playRefusalWords, requestRefusalWords } from './words.js';

const DAYS_IN_MONTH = [31, 29, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31];

function line(maxLength: number): z.ZodString {
  return z.string().max(maxLength).overwrite(tidyLine).min(1);
}

const word = z.string().max(400);
const count = z.int().min(0);
const name = line(LIMITS.nameLength);
const key = z.string().min(1).max(LIMITS.keyLength);
const notes = z.string().max(LIMITS.notesLength);
const tokens = z.array(word).max(2 * MAX_SEATS);
const level = z.enum(LEVELS);
const game = z.enum(GAME_NAMES);
const pace = z.number().min(0).max(4);
const seconds = z.number().min(5).max(LONGEST_CLOCK.slow).nullable();
const endpoint = z.url().max(2000);
/** A P-256 point and a 16-byte secret, in base64url. */
const pushKeys = z.object({ p256dh: z.string().regex(/^[\w-]{87}=?$/), auth: z.string().regex(/^[\w-]{22}(==)?$/) });

const birthday = z
  .object({ month: z.int().min(1).max(12), day: z.int().min(1) })
  .refine(({ month, day }) => day <= (DAYS_IN_MONTH[month - 1] ?? 0), 'must be a day of the year');

const person = z.object({ name, piece: word, start: word.nullable(), birthday: birthday.nullable() }).partial();
const player = person.extend({ bot: level.optional() });

const settings = z
  .object({
    // Read in full once the game is known.
    rules: z.custom<Rules>(isFields, 'must be an object'),
    first: count.nullable(),
    weapons: z.array(word.nullable()).max(100),
    help: z.enum(HELP_LEVELS),
    pace,
    slow: z.boolean(),
    turnClock: seconds,
    questionTimeout: seconds,
  })
  .partial();

const edition = z.union([game, z.object({ table: word }), z.object({ file: z.custom<unknown>(isFields) })]);

const have = z.object({
  edition: word,
  chat: count,
  views: z.array(z.object({ viewer: z.union([count, z.literal('public')]), seen: count })).max(MAX_SEATS + 1),
});

const asking = <Type extends string, Shape extends z.ZodRawShape>(
  type: Type,
  shape: Shape,
): z.ZodObject<{ type: z.ZodLiteral<Type> } & Shape> => z.object({ type: z.literal(type), ...shape });

const plan = z.object({
  form: z.enum(FORMS),
  seats: count,
  rounds: z.int().min(1).max(MOST_ROUNDS),
  minutes: z.int().min(ROUND_MINUTES.min).max(ROUND_MINUTES.max),
});

const seatMove = z.unknown().transform((data, { issues }): SeatMove => {
  const move = readMove(data);
  if (move.ok && move.value.by !== 'chance') return move.value;
  issues.push({ code: 'custom', input: data, message: "must be a player's move" });
  return z.NEVER;
});

const partyAct = z.discriminatedUnion('act', [
  z.object({ act: z.enum(['leave', 'bell', 'podium', 'again']) }),
  z.object({ act: z.literal('sit'), seat: count.nullable() }),
  z.object({ act: z.literal('rest'), on: z.boolean() }),
  z.object({ act: z.literal('say'), text: line(LIMITS.chatLength), toTeam: z.boolean() }),
  z.object({ act: z.literal('cheer'), cheer: z.enum(CHEERS) }),
  z.object({ act: z.literal('guess'), answer: z.array(z.union([word, count])).max(3) }),
  z.object({ act: z.literal('propose'), seen: count, move: seatMove }),
  z.object({ act: z.literal('plan'), plan }),
  z.object({ act: z.literal('door'), open: z.boolean() }),
  z.object({ act: z.literal('deal'), round: count }),
  z.object({ act: z.literal('expel'), guest: count }),
]);

const REQUESTS = z.discriminatedUnion('type', [
  asking('create', {
    edition,
    players: z.array(player).max(100),
    settings: settings.optional(),
    start: z.boolean().optional(),
    password: word.optional(),
    party: plan.optional(),
  }),
  asking('find', { code: word }),
  asking('summaries', { tables: z.array(z.object({ table: word, tokens })).max(LIMITS.summaries) }),
  asking('open', { table: word, tokens, have: have.optional(), bigScreen: z.boolean().optional() }),
  asking('close', {}),
  asking('beat', { revision: count }),
  asking('join', person.shape),
  asking('attend', { name }),
  asking('party', { asked: partyAct }),
  asking('addBot', { bot: level, name: name.optional(), piece: word.optional() }),
  asking('edit', { player: count, ...player.shape }),
  asking('remove', { player: count }),
  asking('order', { players: z.array(count).max(MAX_SEATS) }),
  asking('edition', { edition }),
  asking('settings', { settings }),
  asking('start', {}),
  asking('rematch', { lobby: z.boolean().optional() }),
  asking('nobody', { key, seen: count }),
  asking('alwaysPass', { player: count, on: z.boolean() }),
  asking('prefer', { player: count, cards: z.array(word).max(100) }),
  asking('pushKey', {}),
  asking('subscribe', { to: z.object({ endpoint, keys: pushKeys, language: z.string().max(35) }) }),
  asking('unsubscribe', { endpoint }),
  asking('hold', { held: z.boolean() }),
  asking('handToBot', { player: count }),
  asking('hurry', {}),
  asking('skipAhead', {}),
  asking('takeBack', { player: count }),
  asking('finish', {}),
  asking('reinvite', { player: count }),
  asking('makeHost', { player: count }),
  asking('claimHost', {}),
  asking('mute', { player: count, on: z.boolean() }),
  asking('chat', { player: count, text: line(LIMITS.chatLength) }),
  asking('notes', { player: count, notes, base: notes.optional() }),
]);

/** The body of `POST /api/tables`. */
export const NEW_TABLE = z.object({
  edition: z
    .union([game, z.looseObject({})], `must be ${GAME_NAMES.map((each) => `"${each}"`).join(', ')} or a whole edition`)
    .describe('A built-in edition, or a whole one. Never a path.'),
  rules: z.unknown().optional().meta({ type: 'object', description: 'House rules, by name.' }),
  seats: z
    .array(z.object({ name, piece: word.nullish(), bot: level.nullish() }))
    .max(100)
    .describe('Clockwise. A seat without a piece gets a free one.'),
  pace: pace.optional().describe('Multiplies the pauses of bots. 0 removes them; the default is 1.'),
  slow: z.boolean().optional().describe('Bots and clocks run with nobody present, also after a restart.'),
  turnClock: seconds
    .optional()
    .describe('Seconds for a decision, after which a cautious bot finishes the turn. Over 3600 needs `slow`.'),
  questionTimeout: seconds.optional().describe("Seconds after which Cthluedo's three questions pass."),
});

/** The body of `POST /api/join`. */
export const JOIN = z.object({ code: word.describe("The lobby's code. Case, spaces and dashes do not matter."), name });

/** The body of `POST /api/tables/ID/moves`. */
export const KEYED_MOVE = z.object({
  key: key.describe('Your own id for this move. Sending it again is safe.'),
  seen: count.describe('The `seen` of the snapshot that you chose the move from.'),
  move: z.unknown().meta({ $ref: '#/components/schemas/Move' }),
});

function readWith<T>(schema: z.ZodType<T>, data: unknown): Outcome<T> {
  if (!isFields(data)) return deny('malformed', requestRefusalWords.notAnObject());
  const read = parseWith(schema, data);
  return read.success
    ? accept(read.data)
    : deny('malformed', requestRefusalWords.malformed({ fault: schemaFault(read.error) }));
}

/** A field that is merely unknown may be a later version's. One that is nearly a known one is a slip. */
export function readNewTable(data: unknown): Outcome<z.infer<typeof NEW_TABLE>> {
  const known = Object.keys(NEW_TABLE.shape);
  for (const field of isFields(data) ? Object.keys(data).slice(0, 100) : []) {
    const hint = known.includes(field) ? null : suggestName(field.slice(0, 100), known);
    if (hint) return deny('malformed', requestRefusalWords.noSuchField({ field: quoteValue(field), hint }));
  }
  return readWith(NEW_TABLE, data);
}

const PART = asking('part', { at: count, of: count, text: z.string() });

/** Null if it is anything else. */
export function readPart(data: unknown): Part | null {
  return isFields(data) && data.type === 'part' ? (PART.safeParse(data).data ?? null) : null;
}

export function readJoin(data: unknown): Outcome<z.infer<typeof JOIN>> {
  return readWith(JOIN, data);
}

export function readKeyedMove(data: unknown): Outcome<{ key: string; seen: number; move: Move }> {
  const sent = readWith(KEYED_MOVE, data);
  if (!sent.ok) return sent;
  const move = readMove(sent.value.move);
  return move.ok ? accept({ key: sent.value.key, seen: sent.value.seen, move: move.value }) : move;
}

export function readRequest(data: unknown): Outcome<Request> {
  if (!isFields(data) || data.type !== 'move') return readWith(REQUESTS, data);
  const sent = readKeyedMove(data);
  if (!sent.ok) return sent;
  const { key, seen, move } = sent.value;
  if (move.by === 'chance') return deny('forbidden', playRefusalWords.typeByChance({ type: quoteValue(move.type) }));
  return accept({ type: 'move', key, seen, move });
}
