/** Best first. `merits` are compared in order, the greater being better, and equals share a rank. */
export function ranked<Line>(
  lines: readonly Line[],
  merits: (line: Line) => readonly number[],
): (Line & { readonly rank: number })[] {
  const lead = (one: Line, other: Line): number => {
    const theirs = merits(other);
    return (
      merits(one)
        .map((merit, index) => merit - (theirs[index] ?? 0))
        .find((gap) => gap !== 0) ?? 0
    );
  };
  const sorted = [...lines].sort((one, other) => lead(other, one));
  return sorted.map((line) => ({ ...line, rank: 1 + sorted.findIndex((other) => lead(line, other) === 0) }));
}
