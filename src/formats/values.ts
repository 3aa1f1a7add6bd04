/** The keys and indexes that lead from the top of a document to a value. */
export type Path = readonly (string | number)[];

export type Fields = Readonly<Record<string, unknown>>;

export function isFields(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** Text, even where a program that wrote JSON took a name such as 1984 for a number. */
export function asText(value: unknown): string | undefined {
  return ['string', 'number', 'boolean'].includes(typeof value) ? String(value) : undefined;
}

/** A whole number, which a document gives as text. */
export function asWholeNumber(value: unknown): number | undefined {
  const text = asText(value)?.trim() ?? '';
  return /^-?\d{1,15}(\.0+)?$/.test(text) ? Number(text) : undefined;
}
