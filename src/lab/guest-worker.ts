import { parentPort, workerData } from 'node:worker_threads';
import type { Bot, BotMaker } from '../bots/bot.js';
import { seededRandom } from '../core/random.js';
import { accept, type Outcome, refuse } from '../core/refusal.js';
import type { Move } from '../games/registries/types.js';
import { readMove } from '../record/read-move.js';
import type { GuestRequest } from './guest.js';

const moduleUrl: string = workerData;
const MAX_MESSAGE = 300;

/** What was thrown and the line of the module that it came from, on one line. */
function describe(thrown: unknown): string {
  const frame = thrown instanceof Error ? thrown.stack?.split(`${moduleUrl}:`)[1] : undefined;
  const line = Number.parseInt(frame ?? '', 10);
  const words = String(thrown).replace(/\s+/g, ' ').slice(0, MAX_MESSAGE);
  return Number.isNaN(line) ? words : `${words} (line ${line})`;
}

async function loadMaker(): Promise<Outcome<BotMaker>> {
  try {
    const maker: unknown = (await import(moduleUrl)).default;
    if (typeof maker === 'function') return accept(maker as BotMaker);
    return refuse('malformed', 'is no bot: its default export must be a function that takes a seat and gives a bot.');
  } catch (thrown) {
    return refuse('crashed', `cannot be loaded: ${describe(thrown)}`);
  }
}

function checkAnswer(answer: unknown): Outcome<Move | null> {
  if (answer === null || answer === undefined) return accept(null);
  const move = readMove(answer);
  return move.ok ? move : refuse('illegal', `gave an answer that is no move. ${move.refusal.message}`);
}

function serve(makeBot: BotMaker): void {
  let bot: Bot | undefined;
  const answer = async ({ chair, decision }: GuestRequest): Promise<Outcome<Move | null>> => {
    try {
      if (chair) bot = await makeBot({ setup: chair.setup, seat: chair.seat, random: seededRandom(...chair.seeds) });
      if (typeof bot?.choose !== 'function') return refuse('malformed', 'made a bot that has no "choose" method.');
      return checkAnswer(await bot.choose(decision));
    } catch (thrown) {
      return refuse('crashed', `threw ${describe(thrown)}`);
    }
  };
  parentPort?.on('message', async (request: GuestRequest) => parentPort?.postMessage(await answer(request)));
}

const maker = await loadMaker();
if (maker.ok) serve(maker.value);
parentPort?.postMessage(maker.ok ? accept(null) : maker);
