import type { z } from 'zod';
import { type Message, verbatim } from '../i18n/message.js';
import { quoteWords, schemaWords } from './words.js';

const MAX_QUOTED = 40;

/** A stranger's value, cut to a length that suits a message. */
export function quoteValue(value: unknown): Message {
  if (typeof value === 'object' && value !== null)
    return Array.isArray(value) ? schemaWords.aList() : schemaWords.anObject();
  const text = String(value);
  const short = text.length > MAX_QUOTED ? `${text.slice(0, MAX_QUOTED)}…` : text;
  return typeof value === 'string' ? quoteWords.text({ text: JSON.stringify(short).slice(1, -1) }) : verbatim(short);
}

/** Parses so that `schemaFault` can quote the input. That is slow, so only bad data pays for it. */
export function parseWith<T>(schema: z.ZodType<T>, data: unknown): z.ZodSafeParseResult<T> {
  const quick = schema.safeParse(data);
  return quick.success ? quick : schema.safeParse(data, { reportInput: true });
}

/** The first fault that `parseWith` found, as a clause. */
export function schemaFault({ issues: [issue] }: z.ZodError): Message {
  if (!issue) throw new Error('A failed check gave no reason');
  if (issue.code === 'unrecognized_keys') return schemaWords.unknownField({ field: quoteValue(issue.keys[0]) });
  const field = issue.path.length > 0 ? quoteWords.text({ text: issue.path.join('.') }) : schemaWords.whole();
  if (issue.input === undefined) return schemaWords.missing({ field });
  const given = quoteValue(issue.input);
  switch (issue.code) {
    case 'invalid_type':
      return schemaWords.wrongType({ field, type: issue.expected, given });
    case 'invalid_value': {
      const allowed = issue.values.map(quoteValue).reduce((one, another) => schemaWords.either({ one, another }));
      return schemaWords.wrongValue({ field, allowed, given });
    }
    case 'too_small':
      return schemaWords.tooSmall({ field, type: issue.origin, least: Number(issue.minimum) });
    case 'too_big':
      return schemaWords.tooBig({ field, type: issue.origin, most: Number(issue.maximum) });
    default:
      return schemaWords.other({ field, cause: issue.message });
  }
}
