// A second solver for the daily case. It reads the public format, and shares no code or method with the setter.

/** Whether any deal fits, with each card kept to its allowed holders. It deals card by card, and remembers dead ends. */
function someDealFits(cards, allowed, statements) {
  const named = (card) => statements.filter((each) => each.cards.includes(card)).length;
  const order = [...cards].sort((a, b) => allowed[a].length - allowed[b].length || named(b) - named(a));
  const rows = order.map((card) =>
    allowed[card].map((holder) =>
      statements.map((each) => +(each.cards.includes(card) && each.holders.includes(holder))),
    ),
  );
  const toCome = [statements.map(() => 0)];
  for (const options of [...rows].reverse()) {
    toCome.unshift(toCome[0].map((sum, index) => sum + Math.max(0, ...options.map((adds) => adds[index]))));
  }
  const deadEnds = new Set();
  function deal(next, counts) {
    if (statements.some(({ least, most }, i) => counts[i] > most || counts[i] + toCome[next][i] < least)) return false;
    if (next === order.length) return true;
    const key = String.fromCharCode(next, ...counts.map((count, i) => (toCome[next][i] ? count : 0)));
    if (deadEnds.has(key)) return false;
    deadEnds.add(key);
    return rows[next].some((adds) =>
      deal(
        next + 1,
        counts.map((count, i) => count + adds[i]),
      ),
    );
  }
  return deal(
    0,
    statements.map(() => 0),
  );
}

function subsets(items, size) {
  if (size === 0) return [[]];
  return items.flatMap((item, index) => subsets(items.slice(index + 1), size - 1).map((rest) => [item, ...rest]));
}

export function examine({ deck, players, opening, leads, deal }) {
  const cards = Object.values(deck).flat();
  const holders = [...players.keys(), 'envelope'];
  const common = [
    ...players.map(({ cards: size }, player) => ({ cards, holders: [player], least: size, most: size })),
    ...Object.values(deck).map((pack) => ({ cards: pack, holders: ['envelope'], least: 1, most: 1 })),
  ];
  const heard = (pins) => [...opening, ...pins.flatMap((card) => leads[card] ?? [])];
  const isFull = (pins) => pins.filter((card) => deal[card] === 'envelope').length === 3;
  function proves(statements, pins, card) {
    const allowed = Object.fromEntries(cards.map((each) => [each, pins.includes(each) ? [deal[each]] : holders]));
    allowed[card] = holders.filter((holder) => holder !== deal[card]);
    return !someDealFits(cards, allowed, [...statements, ...common]);
  }
  const provedAfter = (pins) => cards.filter((card) => !pins.includes(card) && proves(heard(pins), pins, card));

  const waves = [];
  while (!isFull(waves.flat()) && waves.at(-1)?.length !== 0) waves.push(provedAfter(waves.flat()));

  // Pinning never makes a later pin harder, so it is enough to take a pin of the least depth each time.
  let depth = 0;
  for (const pins = []; !isFull(pins) && depth <= 4; ) {
    const live = heard(pins)
      .filter((each) => each.cards.some((card) => !pins.includes(card)))
      .reverse();
    const wave = waves.find((each) => each.some((card) => !pins.includes(card))) ?? [];
    const sizes = [...Array(Math.min(depth, live.length) + 1).keys()];
    const isShallow = (card) => sizes.some((size) => subsets(live, size).some((few) => proves(few, pins, card)));
    // The present wave is the likeliest place to find one.
    const next = wave.find((card) => !pins.includes(card) && isShallow(card)) ?? provedAfter(pins).find(isShallow);
    if (next) pins.push(next);
    else depth++;
  }

  const isTrue = ({ cards: named, holders: those, least, most }) => {
    const held = named.filter((card) => those.includes(deal[card])).length;
    return held >= least && held <= most;
  };
  return { cards, waves, depth, isFinished: isFull(waves.flat()), allTrue: [...common, ...heard(cards)].every(isTrue) };
}
