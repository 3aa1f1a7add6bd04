type Fields = Readonly<Record<string, unknown>>;

function hasParts(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null;
}

/** Equality for JSON data. It runs on every view sent, for which Node's general comparison is too slow. */
export function sameData(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (Array.isArray(a)) {
    return Array.isArray(b) && a.length === b.length && a.every((item, index) => sameData(item, b[index]));
  }
  if (!hasParts(a) || !hasParts(b) || Array.isArray(b)) return false;
  let unmatched = 0;
  for (const key in a) {
    if (!sameData(a[key], b[key])) return false;
    unmatched++;
  }
  for (const _ in b) unmatched--;
  return unmatched === 0;
}
