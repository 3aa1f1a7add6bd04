/** Appeals, beside that of a card which is still open to the chooser and is not the solution. */
export interface Leanings {
  readonly own: number;
  /** It knows the card to be in another's hand. */
  readonly known: number;
  /** A sharp player guesses better than the replay can explain. */
  readonly solution: number;
}

export interface Tastes {
  /** Before and after it knows the pack's card. */
  readonly unsolved: Leanings;
  readonly solved: Leanings;
  /** Factors for an open card: everyone has passed on it; each time another named it and was answered; it has named it. */
  readonly passed: number;
  readonly answered: number;
  readonly again: number;
}

/** How a sharp rival chooses cards and rooms, and how near it is to winning. */
export interface Portrait {
  readonly naming: Tastes;
  readonly walking: Tastes;
  /** The log odds that each of `KeenMinds.signs` adds. */
  readonly danger: readonly number[];
}

/** Fitted to games among `hard` bots by bench/fit-portrait.ts. */
export const SHARP: Portrait = {
  naming: {
    unsolved: { own: 3.6, known: 0.011, solution: 1.5 },
    solved: { own: 270, known: 0.1, solution: 2 },
    passed: 6.3,
    answered: 1.2,
    again: 1.5,
  },
  walking: {
    unsolved: { own: 1.8, known: 0.19, solution: 1.1 },
    solved: { own: 13, known: 2.1, solution: 4.4 },
    passed: 2.1,
    answered: 1.2,
    again: 2.2,
  },
  danger: [0.8, -0.85, -0.56, 1.3, 1.9, -0.91],
};
