import type { Fractions } from './fractions.js';
import { type Clause, type Dealing, isSingle, type Puzzle, satisfies } from './puzzle.js';

/**
 * Gives a function that changes a deal at random while keeping it one that fits: it passes two or three cards round
 * their owners, and takes back what breaks the puzzle. In the long run deals turn up as often as their weights say.
 */
export function shufflerOf(puzzle: Puzzle, fraction: Fractions): (dealing: Dealing, moves: number) => void {
  const { packs, owners, clauses, weights } = puzzle;
  const envelope = puzzle.sizes.length;
  const loose = packs.map((_, card) => card).filter((card) => !isSingle(owners[card] as number));
  const clausesOf = packs.map((_, card) => clauses.filter(({ cards }) => cards.includes(card)));
  const anyCard = (): number => loose[Math.floor(fraction() * loose.length)] as number;

  /** How much likelier the deal becomes if `card` takes the place of `other`. */
  const gain = (dealing: Dealing, card: number, other: number): number => {
    const owner = dealing[other] as number;
    if (!(((owners[card] as number) >> owner) & 1) || (owner === envelope && packs[card] !== packs[other])) return 0;
    const row = weights?.[card];
    return row ? (row[owner] as number) / (row[dealing[card] as number] as number) : 1;
  };
  const keepsClauses = (dealing: Dealing, card: number): boolean => {
    for (const clause of clausesOf[card] as Clause[]) if (!satisfies(dealing, clause)) return false;
    return true;
  };
  const passRound = (dealing: Dealing, a: number, b: number, c: number): void => {
    const first = dealing[a] as number;
    dealing[a] = dealing[b] as number;
    dealing[b] = dealing[c] as number;
    dealing[c] = first;
  };

  return (dealing, moves) => {
    for (let move = 0; move < moves && loose.length > 0; move++) {
      const [a, b] = [anyCard(), anyCard()];
      const c = move % 3 === 2 ? anyCard() : b;
      if (a === b || a === c) continue;
      const odds = gain(dealing, a, b) * gain(dealing, c, a) * (b === c ? 1 : gain(dealing, b, c));
      if (odds === 0 || (odds < 1 && fraction() >= odds)) continue;
      passRound(dealing, a, b, c);
      if (!keepsClauses(dealing, a) || !keepsClauses(dealing, b) || !keepsClauses(dealing, c)) {
        if (b === c) passRound(dealing, a, b, b);
        else passRound(dealing, c, b, a);
      }
    }
  };
}
