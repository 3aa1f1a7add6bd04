import type { Seat } from '../core/game.js';
import { type Dealing, isSingle, type Puzzle } from './puzzle.js';

/** Imagined deals, ready for asking what a suggestion would bring to light. */
export interface Sample {
  readonly puzzle: Puzzle;
  readonly dealings: readonly Dealing[];
  /** For each deal. They add up to 1. */
  readonly weights: Float64Array;
  /** Three for each deal: the cards in its envelope. */
  readonly solutions: Uint8Array;
  /** For each card: its chance of being in the envelope. */
  readonly chances: Float64Array;
}

export function sampleOf(puzzle: Puzzle, dealings: readonly Dealing[], weights: Float64Array): Sample {
  const solutions = new Uint8Array(3 * dealings.length);
  const chances = new Float64Array(puzzle.packs.length);
  const envelope = puzzle.sizes.length;
  let next = 0;
  dealings.forEach((dealing, deal) => {
    for (let card = 0; card < dealing.length; card++) {
      if (dealing[card] !== envelope) continue;
      solutions[next++] = card;
      (chances[card] as number) += weights[deal] as number;
    }
  });
  return { puzzle, dealings, weights, solutions, chances };
}

export interface Forecast {
  /** Three for each player, who shows the first, second or third card named; and last, nobody showing any. */
  readonly answers: Float64Array;
  /** For each answer and then each card: the chance of that answer with that card in the envelope. */
  readonly joint: Float64Array;
}

/**
 * Gives a function that forecasts the answers to a suggestion, reusing its result's memory. A holder of several
 * named cards is taken to show one that the asker knows of already, or else any of them.
 */
export function forecasterOf(sample: Sample, players: number, asker: Seat): (named: readonly number[]) => Forecast {
  const { puzzle, dealings, weights, solutions } = sample;
  const cards = puzzle.packs.length;
  const answers = new Float64Array(3 * players + 1);
  const joint = new Float64Array(answers.length * cards);
  const wait = Uint8Array.from([...puzzle.sizes, 3], (_, owner) =>
    owner >= players || owner === asker ? players : (owner - asker + players) % players,
  );
  const add = (answer: number, deal: number, weight: number): void => {
    (answers[answer] as number) += weight;
    for (let pack = 0; pack < 3; pack++)
      (joint[answer * cards + (solutions[3 * deal + pack] as number)] as number) += weight;
  };
  return (named) => {
    answers.fill(0);
    joint.fill(0);
    const [suspect, weapon, room] = named as [number, number, number];
    const stale = named.reduce((mask, card, slot) => {
      const owners = puzzle.owners[card] as number;
      return owners & (owners - 1) ? mask : mask | (1 << slot);
    }, 0);
    for (let deal = 0; deal < dealings.length; deal++) {
      const dealing = dealings[deal] as Dealing;
      const a = wait[dealing[suspect] as number] as number;
      const b = wait[dealing[weapon] as number] as number;
      const c = wait[dealing[room] as number] as number;
      const first = Math.min(a, b, c);
      if (first === players) {
        add(3 * players, deal, weights[deal] as number);
        continue;
      }
      const held = (a === first ? 1 : 0) | (b === first ? 2 : 0) | (c === first ? 4 : 0);
      const shown = held & stale || held;
      const weight = (weights[deal] as number) / ((shown & 1) + ((shown >> 1) & 1) + (shown >> 2));
      for (let slot = 0; slot < 3; slot++)
        if ((shown >> slot) & 1) add(3 * ((asker + first) % players) + slot, deal, weight);
    }
    return { answers, joint };
  };
}

/** The same where everyone shows. An answer is then who shows each of the three cards; the last is nobody showing any. */
export function everyoneForecasterOf(
  sample: Sample,
  players: number,
  asker: Seat,
): (named: readonly number[]) => Forecast {
  const { puzzle, dealings, weights, solutions } = sample;
  const cards = puzzle.packs.length;
  const answers = new Float64Array((players + 1) ** 3);
  const joint = new Float64Array(answers.length * cards);
  return (named) => {
    answers.fill(0);
    joint.fill(0);
    // A holder of two is taken to show the one that the asker knows of, or else the first.
    const isKnown = (card: number): number => Number(isSingle(puzzle.owners[card] as number));
    const order = [...named].sort((a, b) => isKnown(b) - isKnown(a));
    dealings.forEach((dealing, deal) => {
      let [answer, done] = [0, 1 << asker];
      for (const card of order) {
        const owner = dealing[card] as number;
        answer = answer * (players + 1) + (owner >= players || (done >> owner) & 1 ? players : owner);
        done |= 1 << owner;
      }
      const weight = weights[deal] as number;
      (answers[answer] as number) += weight;
      for (let pack = 0; pack < 3; pack++)
        (joint[answer * cards + (solutions[3 * deal + pack] as number)] as number) += weight;
    });
    return { answers, joint };
  };
}

/** What an answer is expected to tell about the envelope: the mutual information with each pack's card, summed. */
export function bitsOf({ answers, joint }: Forecast, { chances }: Sample): number {
  let bits = 0;
  for (let answer = 0; answer < answers.length; answer++) {
    const chance = answers[answer] as number;
    for (let card = 0; chance > 0 && card < chances.length; card++) {
      const both = joint[answer * chances.length + card] as number;
      if (both > 0) bits += both * Math.log2(both / (chance * (chances[card] as number)));
    }
  }
  return Math.max(0, bits);
}
