import { pick, type Random, seededRandom } from '../../src/core/random.js';
import { orThrow } from '../../src/core/refusal.js';
import { BUILT_IN } from '../../src/edition/built-in.js';
import type { Edition, GameName } from '../../src/edition/edition.js';
import type { Rules, Setup } from '../../src/engine/setup.js';
import type { Move } from '../../src/games/registries/types.js';
import { allOptions, type Position, startPosition } from '../../src/record/position.js';
import { NAMES } from './names.js';

export function setupFor(game: GameName | Edition, players: number, rules: Rules = {}): Setup {
  const edition = typeof game === 'string' ? BUILT_IN[game] : game;
  return {
    edition,
    rules,
    seats: NAMES.slice(0, players).map((name, seat) => ({ name, piece: edition.suspects[seat].name })),
  };
}

// Evenly chosen options would end Clou in a few wrong accusations, and spend every Power in the first turn.
const WEIGHTS = { accuse: 1, power: 4, square: 15 };

function randomOption(position: Position, random: Random) {
  const kindOf = (option) => ('square' in option ? 'square' : option.type);
  const options = allOptions(position);
  const kinds = [...new Set(options.map(kindOf))];
  const weight = (kind) => (kind === 'power' && kinds.includes('pass') ? 40 : (WEIGHTS[kind] ?? 60));
  const kind = pick(
    kinds.flatMap((each) => Array(weight(each)).fill(each)),
    random,
  );
  return pick(
    options.filter((option) => kindOf(option) === kind),
    random,
  );
}

/** A legal move, chance's included, chosen so that games get somewhere. */
export function randomMove(position: Position, random: Random): Move {
  const chance = position.chance(random);
  if (chance) return chance;
  const option = randomOption(position, random);
  const { suspects, weapons, rooms } = position.setup.edition;
  const any = (cards) => pick<{ name: string }>(cards, random).name;
  if (option.type === 'suggest') {
    const named = { ...option, suspect: any(suspects), weapon: any(weapons) };
    return position.setup.rules.noBoard ? { ...named, room: any(rooms) } : named;
  }
  if (option.type !== 'accuse') return option;
  // A blind guess is right once in 672, so now and then the accuser peeks.
  const [suspect, weapon, room] = random(8) === 0 ? position.secrets().solution : [suspects, weapons, rooms].map(any);
  return { ...option, suspect, weapon, room };
}

/** The position after each move of a seeded random game. */
export function randomGame(setup: Setup, seed: number, maxMoves = 5000): Position[] {
  const random = seededRandom(seed);
  const positions: Position[] = [];
  for (let position = startPosition(setup); !position.result && position.seen < maxMoves; ) {
    position = orThrow(position.play(randomMove(position, random)));
    positions.push(position);
  }
  return positions;
}
