import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { workerData } from 'piscina';
import { boardOf } from '../board/board.js';
import { at } from '../core/lists.js';
import { recordOf } from '../record/record.js';
import { Guest } from './guest.js';
import { isLevel } from './match.js';
import { builtInContestant, type PlayedGame, playGame } from './play.js';
import type { Trial } from './simulate.js';
import { type GameSummary, summarise } from './summary.js';

const trial: Trial = workerData;
const board = boardOf(trial.edition);
const contestants = trial.bots.map((bot) =>
  isLevel(bot) ? builtInContestant(bot) : new Guest(bot, trial.secondsToDecide).contestant,
);

async function writeRecord(folder: string, game: number, { positions }: PlayedGame): Promise<void> {
  const record = recordOf(
    at(positions, 0).setup,
    positions.flatMap(({ move }) => move ?? []),
  );
  const number = String(game + 1).padStart(String(trial.games).length, '0');
  await writeFile(join(folder, `game-${number}.json`), `${JSON.stringify(record)}\n`);
}

export default async function playGames(games: readonly number[]): Promise<GameSummary[]> {
  const summaries: GameSummary[] = [];
  for (const game of games) {
    const played = await playGame(trial, game, contestants);
    if (trial.records !== undefined) await writeRecord(trial.records, game, played);
    summaries.push(summarise(played, board));
  }
  return summaries;
}
