import type { z } from 'zod';

const MAX_QUOTED = 40;
const KINDS: Readonly<Record<string, string>> = {
  string: 'text',
  number: 'a number',
  int: 'a whole number',
  boolean: 'true or false',
  array: 'a list',
  tuple: 'a list',
  object: 'an object',
};

/** A stranger's value, cut to a length that suits a message. */
export function quoted(value: unknown): string {
  if (typeof value === 'object' && value !== null) return Array.isArray(value) ? 'a list' : 'an object';
  const text = String(value);
  const short = text.length > MAX_QUOTED ? `${text.slice(0, MAX_QUOTED)}…` : text;
  return typeof value === 'string' ? JSON.stringify(short) : short;
}

/** Parses so that `firstFault` can quote the input. That is slow, so only bad data pays for it. */
export function parseWith<T>(schema: z.ZodType<T>, data: unknown): z.ZodSafeParseResult<T> {
  const quick = schema.safeParse(data);
  return quick.success ? quick : schema.safeParse(data, { reportInput: true });
}

/** The first fault that `parseWith` found, as a clause. */
export function firstFault({ issues: [issue] }: z.ZodError): string {
  if (!issue) throw new Error('A failed check gave no reason');
  if (issue.code === 'unrecognized_keys') return `it has an unknown field, ${quoted(issue.keys[0])}`;
  const field = issue.path.length > 0 ? `"${issue.path.join('.')}"` : 'it';
  if (issue.input === undefined) return `${field} is missing`;
  switch (issue.code) {
    case 'invalid_type':
      return `${field} must be ${KINDS[issue.expected] ?? issue.expected}, not ${quoted(issue.input)}`;
    case 'invalid_value':
      return `${field} must be ${issue.values.map(quoted).join(' or ')}, not ${quoted(issue.input)}`;
    case 'too_small':
    case 'too_big': {
      const bound = issue.code === 'too_small' ? `at least ${issue.minimum}` : `at most ${issue.maximum}`;
      if (issue.origin === 'array') return `${field} must list ${bound}`;
      return issue.origin === 'string' ? `${field} must have a length of ${bound}` : `${field} must be ${bound}`;
    }
    default:
      return `${field} ${issue.message}`;
  }
}
