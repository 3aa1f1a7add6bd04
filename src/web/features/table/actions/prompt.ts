import { roomOf } from '../../../../board/board.js';
import type { Result } from '../../../../core/game.js';
import { player } from '../../../../engine/players.js';
import type { Setup } from '../../../../engine/setup.js';
import type { Option, View } from '../../../../games/registries/types.js';
import type { Message } from '../../../../i18n/message.js';
import { card, list, sentences } from '../../../../i18n/message.js';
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

export function promptOf(screen: GameScreen, setup: Setup, { view, options, waiting, result }: Snapshot): Prompt {
  if (result) return { message: tellResult(setup, result), mine: false };
  const actor = options[0]?.by;
  if (actor === undefined || !waiting.includes(actor))
    return { message: screen.tellWait(setup, view) ?? tellTurn(screen, setup, view), mine: false };
  const who = player(setup, actor);
  const question = screen.askQuestion(setup, view, options, actor);
  const walk = view.dice && offers(options, 'move') ? promptWords.threw({ steps: view.dice[0] + view.dice[1] }) : null;
  const prompt = question ?? walk ?? screen.askForTurn(view, options);
  // On a shared device the view is public, so the line has to say who is meant.
  if (actor !== view.me) return { message: promptWords.addressed({ who, prompt }), mine: true };
  return { message: question ?? sentences(promptWords.turn({ who }), prompt), mine: true };
}

export function tellResult(setup: Setup, { winner }: Result): Message {
  return winner === null ? promptWords.nobodyWins() : promptWords.wins({ who: player(setup, winner) });
}

export type Deed = readonly [type: Option['type'], words: (values: { opens: boolean }) => Message];

/** "Roll the dice or attack", of the deeds that are on offer. */
export function askForEither(deeds: readonly Deed[], options: readonly Option[]): Message {
  const offered = deeds.filter(([type]) => offers(options, type)).map(([, say], index) => say({ opens: index === 0 }));
  return offered.length > 0 ? promptWords.either({ deeds: list(offered, 'or') }) : promptWords.anyMove();
}

function tellTurn(screen: GameScreen, setup: Setup, view: View): Message {
  const who = player(setup, view.turn);
  if (view.phase === 'move' && view.dice) return promptWords.moving({ who, steps: view.dice[0] + view.dice[1] });
  const room = view.phase === 'start' ? null : roomOf(screen.placeOf(view, view.turn));
  return room === null ? promptWords.turn({ who }) : promptWords.inRoom({ who, room: card(room) });
}
