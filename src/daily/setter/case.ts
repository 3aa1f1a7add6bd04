import { GRADES, type Grade, total } from './grades.js';
import { lotsFrom } from './lots.js';
import { type Puzzle, setPuzzle } from './puzzle.js';

export interface Cast {
  readonly suspects: readonly string[];
  readonly weapons: readonly string[];
  readonly rooms: readonly string[];
}

export interface Case extends Puzzle {
  /** A date, for a daily case. */
  readonly seed: string;
  readonly grade: number;
  readonly deck: Cast;
  /** The deck's three packs, one after another. */
  readonly cards: readonly string[];
  /** None of them is a card of this case. */
  readonly players: readonly string[];
}

/** Clou's cards, copied, so that a change to the edition changes no case. */
export const STUDIO: Cast = {
  suspects: [
    'Otto Iris',
    'Hal F. Apple',
    'Dolly Zoom',
    'Mike N. Shott',
    'Anna Morphic',
    'Barney Dawes',
    'Connie Newity',
    'Cliff Hanger',
    'Fay Tublack',
    'Izzy Rolling',
    'Sandy Baggs',
    'Artie Partment',
    'Tilly Prompter',
    'Rex Focus',
  ],
  weapons: ['The Clap', 'Shotgun Mic', 'The Stinger', 'The Final Cut', 'Head Shot', 'The Redhead'],
  rooms: [
    'Green Room',
    'Cutting Room',
    'Studio A',
    'Dead Room',
    'Kitchen A',
    'Prop Cage',
    'Virtual Offices',
    'Wardrobe',
  ],
};

/** The hardest grade, up to the one asked for, that a cast has the cards for. */
function gradeWithin(available: readonly number[], asked: number): number {
  const fitting = GRADES.filter(({ packs }) => packs.every((size, pack) => size <= (available[pack] as number) + 1));
  const enough = fitting.filter(({ packs }) => total(packs) <= total(available));
  return Math.max(1, Math.min(asked, enough.length));
}

/** A pack that is short of a card is made up for by another. */
function packsWithin(available: readonly number[], wanted: readonly number[]): number[] {
  const packs = wanted.map((size, pack) => Math.min(size, available[pack] as number));
  for (let round = 0; round < 2; round++) {
    packs.forEach((size, pack) => {
      if (total(packs) < total(wanted) && size < (available[pack] as number)) packs[pack] = size + 1;
    });
  }
  return packs;
}

export function setCase(seed: string, askedGrade: number, cast: Cast = STUDIO): Case {
  const lots = lotsFrom(seed);
  const names = [cast.suspects, cast.weapons, cast.rooms];
  const available = names.map((pack) => pack.length);
  const grade = gradeWithin(available, askedGrade);
  const plan = GRADES[grade - 1] as Grade;
  const puzzle = setPuzzle(lots, { ...plan, packs: packsWithin(available, plan.packs) });
  const [suspects = [], weapons = [], rooms = []] = names.map((pack, index) => {
    const chosen = lots.some(pack, puzzle.packs[index] as number);
    return pack.filter((name) => chosen.includes(name));
  });
  const cards = [...suspects, ...weapons, ...rooms];
  // Where a small cast has nobody to spare, the studio's crew stands in.
  const players: string[] = [];
  for (const name of [cast.suspects, STUDIO.suspects].flatMap((crew) => lots.some(crew, crew.length))) {
    if (![...cards, ...players].some((taken) => taken.toLowerCase() === name.toLowerCase())) players.push(name);
  }
  players.length = puzzle.hands.length;
  return { ...puzzle, seed, grade, deck: { suspects, weapons, rooms }, cards, players };
}

/** For a date written as 2027-01-04. */
export function dailyCase(date: string): Case {
  return setCase(date, new Date(date).getUTCDay() || 7);
}
