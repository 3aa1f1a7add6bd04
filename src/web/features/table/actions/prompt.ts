import { roomOf } from '../../../../board/board.js';
import type { Seat } from '../../../../core/game.js';
import { listInWords } from '../../../../core/lists.js';
import { nameOf } from '../../../../engine/layout.js';
import type { Setup } from '../../../../engine/setup.js';
import type { ClouView } from '../../../../games/clou/rules/types.js';
import { describeTriple } from '../../../../games/clou/rules/wording.js';
import type { CthluedoView, Question } from '../../../../games/cthluedo/rules/types.js';
import { describePower } from '../../../../games/cthluedo/rules/wording.js';
import type { Option, View } from '../../../../games/registries/types.js';
import type { Snapshot } from '../../../../record/snapshot.js';
import { offers, optionsOf } from '../../game/options.js';
import { pieceAndPlayer, placeOf } from '../../game/seats.js';

/** The one line that says whose turn it is and what can be done. */
export interface Prompt {
  readonly text: string;
  /** The table is waiting for whoever sits at this screen. */
  readonly mine: boolean;
}

const DEEDS: readonly (readonly [Option['type'], string])[] = [
  ['roll', 'roll the dice'],
  ['passage', 'take the secret passage'],
  ['suggest', 'make a suggestion'],
  ['attack', 'attack'],
  ['accuse', 'accuse'],
  ['end', 'end your turn'],
];

export function promptOf(setup: Setup, { view, options, waiting, result }: Snapshot): Prompt {
  if (result) return { text: describeResult(setup, view, result.winner), mine: false };
  const actor = options[0]?.by;
  if (actor === undefined || !waiting.includes(actor)) return { text: watch(setup, view), mine: false };
  const question = view.game === 'clou' ? askToShow(setup, view) : askQuestion(setup, view, options);
  const text = question ?? askForTurn(view, options);
  // On a shared device the view is public, so the line has to say who is meant.
  if (actor !== view.me) return { text: `${nameOf(setup, actor)}: ${text}`, mine: true };
  return { text: question ?? `Your turn. ${text}`, mine: true };
}

export function describeResult(setup: Setup, view: View, winner: Seat | null): string {
  if (winner === null) return 'Nobody wins.';
  return winner === view.me ? 'You win!' : `${nameOf(setup, winner)} wins!`;
}

function askForTurn(view: View, options: readonly Option[]): string {
  if (view.dice && offers(options, 'move')) return `You threw ${view.dice[0] + view.dice[1]}: choose where to go.`;
  if (view.phase === 'entered' && offers(options, 'power') && !offers(options, 'attack'))
    return 'End your turn, or play your Power first.';
  // Accusing is always possible, so it is worth a mention only once there is nothing else to do.
  const deeds = DEEDS.filter(([type]) => offers(options, type) && (type !== 'accuse' || view.phase === 'accuse'));
  const list =
    listInWords(
      deeds.map(([, deed]) => deed),
      'or',
    ) || 'make your move';
  const unanswered = view.game === 'clou' && view.phase === 'accuse' && view.suggestion?.disprover === null;
  return `${unanswered ? 'Nobody could disprove it. ' : ''}${list.charAt(0).toUpperCase()}${list.slice(1)}.`;
}

function askToShow(setup: Setup, { phase, suggestion, turn }: ClouView): string | null {
  if (phase !== 'show' || !suggestion) return null;
  return `${nameOf(setup, turn)} suggests ${describeTriple(suggestion.cards)}. Show a card.`;
}

function describeThreat(setup: Setup, view: CthluedoView, question: Question): string {
  if (question.kind === 'negate') {
    const { by } = question.announced;
    return `${by === view.me ? 'You play' : `${nameOf(setup, by)} plays`} ${describePower(question.announced)}.`;
  }
  const attacker = view.turn === view.me ? 'You attack' : `${nameOf(setup, view.turn)} attacks`;
  return `${attacker} ${view.attacked === null ? 'a cultist' : pieceAndPlayer(setup, view, view.attacked)}!`;
}

function askQuestion(setup: Setup, view: CthluedoView, options: readonly Option[]): string | null {
  const { question } = view;
  if (!question) return null;
  const power = optionsOf(options, 'power')[0]?.power;
  if (question.kind === 'take') {
    return view.hand?.weapon
      ? `Swap ${view.hand.weapon} for a face-down Weapon in ${question.room}, or pass.`
      : `Take a face-down Weapon in ${question.room}, or pass.`;
  }
  const answer = power ? `Play ${power}, or pass.` : 'Your Power cannot answer this, so pass.';
  if (question.kind !== 'rise') return `${describeThreat(setup, view, question)} ${answer}`;
  const risk = power ? ' If you pass, the game may end before you can play it.' : '';
  return `You are dead. ${answer}${risk}`;
}

function watchQuestion(setup: Setup, view: CthluedoView, question: Question): string {
  const asked = listInWords(question.asked.map((seat) => nameOf(setup, seat)));
  if (question.kind === 'take') return `${asked} may take a Weapon in ${question.room}.`;
  if (question.kind === 'rise') return `Will the dead rise? Waiting for ${asked}.`;
  return `${describeThreat(setup, view, question)} Waiting for ${asked}.`;
}

function watch(setup: Setup, view: View): string {
  if (view.phase === 'setup' || view.phase === 'initiative') return 'The cards are being dealt.';
  if (view.game === 'cthluedo' && view.question) return watchQuestion(setup, view, view.question);
  const name = nameOf(setup, view.turn);
  if (view.game === 'clou' && view.phase === 'show' && view.suggestion?.disprover != null) {
    const suggester = view.turn === view.me ? 'you' : name;
    return `${nameOf(setup, view.suggestion.disprover)} is choosing a card to show ${suggester}.`;
  }
  const turn = view.turn === view.me ? 'Your turn' : `${name}’s turn`;
  if (view.phase === 'move' && view.dice) return `${turn}: moving ${view.dice[0] + view.dice[1]}.`;
  const room = view.phase === 'start' ? null : roomOf(placeOf(view, view.turn));
  return room === null ? `${turn}.` : `${turn}, in ${room}.`;
}
