import { bitCount, everyHand } from '../../../../solver/puzzle.js';
import type { Casebook, Look } from '../casebook.js';

/** The table's talk as flat arrays, since it is replayed for every imagined deal. */
export interface History {
  readonly length: number;
  readonly by: readonly number[];
  readonly sequel: readonly boolean[];
  /** -1 for nobody. */
  readonly shownBy: readonly number[];
  /** -1 for a card that this seat did not see. */
  readonly shown: readonly number[];
  /** Three for each suggestion. */
  readonly cards: readonly number[];
  /** For each suggestion, as a mask of its three cards: those that the suggester named again later. */
  readonly renamed: readonly number[];
  /** In order, with `after` counted as in these arrays. */
  readonly looks: readonly Look[];
  /** Before each suggestion and after the last, for each card: the players who have not passed on it. */
  readonly unpassed: readonly Uint8Array[];
}

/** For a mask of players: how many they are. */
export const HEADS = Uint8Array.from({ length: 256 }, (_, players) => bitCount(players));

/** Older suggestions count only for what they prove, which keeps a very long game quick. */
const REMEMBERED = 60;

export function historyOf({ heard, looks, players, packs }: Casebook): History {
  const unpassed = [new Uint8Array(packs.flat().length).fill(everyHand(players))];
  for (const { cards, passed } of heard) {
    const next = (unpassed.at(-1) as Uint8Array).slice();
    for (const seat of passed) for (const card of cards) (next[card] as number) &= ~(1 << seat);
    unpassed.push(next);
  }
  const recent = heard.slice(-REMEMBERED);
  const renamed = recent.map(({ by, cards }, index) => {
    const later = recent.filter((other, place) => place > index && other.by === by && !other.sequel);
    return cards.reduce(
      (mask, card, pack) => mask | (Number(later.some((other) => other.cards[pack] === card)) << pack),
      0,
    );
  });
  return {
    length: recent.length,
    by: recent.map(({ by }) => by),
    sequel: recent.map(({ sequel }) => sequel),
    shownBy: recent.map(({ shownBy }) => shownBy ?? -1),
    shown: recent.map(({ shown }) => shown ?? -1),
    cards: recent.flatMap(({ cards }) => cards),
    renamed,
    looks: looks.map((look) => ({ ...look, after: look.after - heard.length + recent.length })),
    unpassed: unpassed.slice(-recent.length - 1),
  };
}
