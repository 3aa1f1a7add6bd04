import { roomOf } from '../../../../board/board.js';
import type { Result, Seat } from '../../../../core/game.js';
import { player } from '../../../../engine/players.js';
import type { Setup } from '../../../../engine/setup.js';
import type { Option, View } from '../../../../games/registries/types.js';
import type { Message } from '../../../../i18n/message.js';
import { card, sentences } from '../../../../i18n/message.js';
import type { Snapshot } from '../../../../record/snapshot.js';
import { offers } from '../../game/options.js';
import type { GameScreen } from '../game-screen.js';
import { promptWords } from './words.js';

/** The one line that says whose turn it is and what can be done. */
export interface Prompt {
  readonly message: Message;
  /** The table is waiting for whoever sits at this screen. */
  readonly mine: boolean;
}

export function promptOf(
  screen: GameScreen,
  setup: Setup,
  { view, options, waiting, result }: Snapshot,
  standIns?: readonly Seat[],
): Prompt {
  if (result) return { message: tellResult(setup, result, standIns), mine: false };
  const actor = options[0]?.by;
  if (actor === undefined || !waiting.includes(actor))
    return { message: screen.tellWait(setup, view) ?? tellTurn(screen, setup, view), mine: false };
  const who = player(setup, actor);
  const question = screen.askQuestion(setup, view, options, actor);
  const walk = view.dice && offers(options, 'move') ? promptWords.threw({ steps: view.dice[0] + view.dice[1] }) : null;
  const prompt = question ?? walk ?? screen.askForTurn(view, options);
  // On a shared device the view is public, so the line has to say who is meant.
  if (actor !== view.me) return { message: promptWords.addressed({ who, prompt }), mine: true };
  return { message: question ?? walk ?? sentences(promptWords.turn({ who }), prompt), mine: true };
}

export function tellResult(setup: Setup, { winner }: Result, standIns: readonly Seat[] = []): Message {
  if (winner === null) return promptWords.nobodyWins();
  return (standIns.includes(winner) ? promptWords.botWins : promptWords.wins)({ who: player(setup, winner) });
}

/** A sentence, and the moves that it speaks of. */
export type TurnPrompt = readonly [sentence: Message, ...types: Option['type'][]];

/** The first of the prompts whose moves are all on offer. */
export function firstOnOffer(prompts: readonly TurnPrompt[], options: readonly Option[]): Message {
  const fitting = prompts.find(([, ...types]) => types.every((type) => offers(options, type)));
  return fitting?.[0] ?? promptWords.anyMove();
}

function tellTurn(screen: GameScreen, setup: Setup, view: View): Message {
  const who = player(setup, view.turn);
  if (view.phase === 'move' && view.dice) return promptWords.moving({ who, steps: view.dice[0] + view.dice[1] });
  const room = view.phase === 'start' ? null : roomOf(screen.placeOf(view, view.turn));
  return room === null ? promptWords.turn({ who }) : promptWords.inRoom({ who, room: card(room) });
}
