import { player } from '../../../../engine/players.js';
import type { Setup } from '../../../../engine/setup.js';
import type { Message } from '../../../../i18n/message.js';
import { sentences } from '../../../../i18n/message.js';
import { offers } from '../../../../web/features/game/options.js';
import type { TurnPrompt } from '../../../../web/features/table/actions/prompt.js';
import { firstOnOffer } from '../../../../web/features/table/actions/prompt.js';
import { promptWords } from '../../../../web/features/table/actions/words.js';
import type { Option, SeatMove } from '../../../registries/types.js';
import type { ClouView } from '../../rules/types.js';
import { tellTriple } from '../../rules/wording.js';
import { clouPromptWords } from './words.js';

export function askQuestion(setup: Setup, { phase, suggestion, turn }: ClouView): Message | null {
  if (phase !== 'show' || !suggestion) return null;
  return clouPromptWords.show({ who: player(setup, turn), triple: tellTriple(suggestion.cards) });
}

/** Accusing is always possible, so it is worth a mention only once there is nothing else to do. */
const TURN_PROMPTS: readonly TurnPrompt[] = [
  [clouPromptWords.rollPassageOrSuggest(), 'roll', 'passage', 'suggest'],
  [clouPromptWords.rollOrPassage(), 'roll', 'passage'],
  [clouPromptWords.rollOrSuggest(), 'roll', 'suggest'],
  [promptWords.roll(), 'roll'],
  [clouPromptWords.passageOrSuggest(), 'passage', 'suggest'],
  [clouPromptWords.passage(), 'passage'],
  [clouPromptWords.suggestOrEnd(), 'suggest', 'end'],
  [clouPromptWords.suggest(), 'suggest'],
  [clouPromptWords.accuseOrEnd(), 'accuse', 'end'],
  [promptWords.end(), 'end'],
  [clouPromptWords.accuse(), 'accuse'],
];

export function askForTurn({ phase, suggestion }: ClouView, options: readonly Option[]): Message {
  const unanswered = phase === 'accuse' && suggestion?.disprover === null;
  return sentences(unanswered && clouPromptWords.unanswered(), firstOnOffer(TURN_PROMPTS, options));
}

/** An accusation can still be made after the throw. */
export function obviousMove(options: readonly Option[]): SeatMove | undefined {
  const [only, other] = options.filter(({ type }) => type !== 'accuse');
  return !other && (only?.type === 'roll' || only?.type === 'show') ? only : undefined;
}

export function rulesNow({ phase }: ClouView, picking: Option['type'] | undefined): string[] {
  if (picking === 'accuse' || phase === 'accuse') return ['C9', 'C10'];
  if (picking === 'suggest' || phase === 'suggest') return ['C5', 'C7'];
  if (phase === 'show') return ['C7', 'C8'];
  return phase === 'move' ? ['M1', 'M2', 'M3', 'M4'] : ['C4', 'C6', 'noBoard'];
}

export function ruleOfThumb(options: readonly Option[]): Message | null {
  if (offers(options, 'move')) return clouPromptWords.walkingRule();
  return offers(options, 'show') ? clouPromptWords.showingRule() : null;
}

export function tellWait(setup: Setup, { phase, suggestion, turn }: ClouView): Message | null {
  if (phase === 'setup') return promptWords.dealing();
  if (phase !== 'show' || suggestion?.disprover == null) return null;
  return clouPromptWords.choosing({ who: player(setup, suggestion.disprover), to: player(setup, turn) });
}
