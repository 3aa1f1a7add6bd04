/**
 * Rules M1 to M5 taken word for word, on the map's own letters: every walk is tried. It shares no code with the
 * engine. `from` is a square's name, a room's letter or "*"; rooms come back as letters.
 */
export function naiveDestinations(map: string, from: string, steps: number, occupied: string[]) {
  const cells = new Map<string, string>();
  const name = (column, row) => String.fromCharCode(65 + column) + (row + 1);
  for (const [row, line] of map.split('\n').entries()) {
    for (const [column, symbol] of [...line].entries()) cells.set(name(column, row), symbol);
  }
  const isSquare = (cell) => /[.a-z]/.test(cells.get(cell) ?? '');
  const beside = (cell) => {
    const [column, row] = [cell.charCodeAt(0) - 65, Number(cell.slice(1)) - 1];
    return [name(column - 1, row), name(column + 1, row), name(column, row - 1), name(column, row + 1)];
  };
  const next = (place) => {
    if (cells.has(place)) return beside(place).filter(isSquare);
    const squares = [...cells.keys()].filter(isSquare);
    if (place === '*') return squares.filter((square) => beside(square).some((cell) => cells.get(cell) === '*'));
    return squares.filter((square) => cells.get(square) === place.toLowerCase());
  };

  const rooms = new Set<string>();
  const ends = Array.from({ length: steps + 1 }, () => new Set<string>());
  const walk = (trail) => {
    const [here, taken] = [trail.at(-1), trail.length - 1];
    if (taken > 0) ends[taken].add(here);
    if (taken === steps) return;
    const door = cells.get(here) ?? '';
    if (/[a-z]/.test(door) && door.toUpperCase() !== from) rooms.add(door.toUpperCase());
    for (const square of next(here))
      if (!trail.includes(square) && !occupied.includes(square)) walk([...trail, square]);
  };
  walk([from]);
  const squares = rooms.size > 0 ? ends[steps] : ends.findLast((squaresAtLength) => squaresAtLength.size > 0);
  return { rooms: [...rooms].sort(), squares: [...(squares ?? [])].sort() };
}
