import type { BotMaker } from '../src/bots/bot.js';
import { at } from '../src/core/lists.js';
import { seededRandom } from '../src/core/random.js';
import { accept } from '../src/core/refusal.js';
import { BUILT_IN } from '../src/edition/built-in.js';
import type { Rules } from '../src/engine/setup.js';
import { trackCthluedo } from '../src/games/cthluedo/analysis/knowledge.js';
import type { Power } from '../src/games/cthluedo/rules/types.js';
import { type Contestant, type PlayedGame, playGame } from '../src/lab/play.js';
import { eventsFor } from '../src/record/snapshot.js';

/** What a series of games of Cthluedo came to. */
export interface Hunts {
  games: number;
  won: number;
  /** By the first of the bots, whose seat moves with each game. */
  firstWon: number;
  readonly rounds: number[];
  turns: number;
  /** Turns with no attack, Power or rite, and no card taken that the taker could name. */
  idle: number;
  /** Turns that would be idle but for a scry. */
  onlyScried: number;
  kills: number;
  chants: number;
  /** For each player who was killed, the rounds that it spent dead in all. */
  readonly roundsDead: number[];
  readonly powers: Map<Power, { dealt: number; won: number }>;
}

function countTurns(hunts: Hunts, { positions }: PlayedGame): void {
  const { setup } = at(positions, 0);
  const rooms = setup.edition.rooms.map(({ name }) => name);
  const trackers = setup.seats.map(() => trackCthluedo(setup));
  const turnsDead = setup.seats.map(() => 0);
  const dead = new Set<number>();
  let turn = { seat: -1, acted: false, scried: false };
  const close = (): void => {
    if (turn.seat < 0) return;
    hunts.turns++;
    if (!turn.acted) hunts[turn.scried ? 'onlyScried' : 'idle']++;
  };
  for (const position of positions) {
    const { move } = position;
    if (move?.by === turn.seat) {
      turn.scried ||= move.type === 'scry';
      turn.acted ||= ['attack', 'power', 'chant'].includes(move.type);
    }
    for (const { event } of position.told) {
      if (event.type === 'took' && event.seat === turn.seat) {
        turn.acted ||= at(at(trackers, event.seat).knowledge().piles, rooms.indexOf(event.room))[event.index] != null;
      }
      if (event.type === 'chanted') hunts.chants++;
      if (event.type === 'killed' && !event.wins) {
        hunts.kills++;
        dead.add(event.victim);
      }
      if (event.type === 'rose') dead.delete(event.seat);
      if (event.type !== 'turn') continue;
      close();
      const passed = (event.seat - turn.seat + setup.seats.length) % setup.seats.length;
      for (const seat of dead) turnsDead[seat] = at(turnsDead, seat) + passed;
      turn = { seat: event.seat, acted: false, scried: false };
    }
    for (const [seat, tracker] of trackers.entries()) tracker.learn(eventsFor(position, seat));
  }
  close();
  hunts.roundsDead.push(...turnsDead.filter((turns) => turns > 0).map((turns) => turns / setup.seats.length));
}

function contestantOf(maker: BotMaker): Contestant {
  return ({ setup, seat, seeds }) => {
    const bot = maker({ setup, seat, random: seededRandom(...seeds) });
    return (decision) => accept(bot.choose(decision));
  };
}

/** Plays in this process, as `foulplay simulate` would with the same seed, and keeps what its findings leave out. */
export async function playHunts(
  makers: readonly BotMaker[],
  rules: Rules,
  games: number,
  seed: number,
): Promise<Hunts> {
  const match = { edition: BUILT_IN.cthluedo, rules, bots: makers.map(() => 'hard'), seed };
  const counts = { won: 0, firstWon: 0, turns: 0, idle: 0, onlyScried: 0, kills: 0, chants: 0 };
  const hunts: Hunts = { games, ...counts, rounds: [], roundsDead: [], powers: new Map() };
  for (let game = 0; game < games; game++) {
    const played = await playGame(match, game, makers.map(contestantOf));
    if (played.forfeits.length > 0) throw new Error(`A bot ${at(played.forfeits, 0).reason}`);
    const winner = played.positions.at(-1)?.result?.winner ?? null;
    if (winner !== null) hunts.won++;
    if (winner !== null && at(played.seating, winner) === 0) hunts.firstWon++;
    hunts.rounds.push(played.rounds);
    countTurns(hunts, played);
    const deal = at(played.positions, 1).move;
    for (const [seat, power] of (deal && 'powers' in deal ? deal.powers : []).entries()) {
      const { dealt, won } = hunts.powers.get(power) ?? { dealt: 0, won: 0 };
      hunts.powers.set(power, { dealt: dealt + 1, won: won + Number(seat === winner) });
    }
  }
  return hunts;
}
