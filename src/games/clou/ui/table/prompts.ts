import { player } from '../../../../engine/players.js';
import type { Setup } from '../../../../engine/setup.js';
import type { Message } from '../../../../i18n/message.js';
import { sentences } from '../../../../i18n/message.js';
import type { Deed } from '../../../../web/features/table/actions/prompt.js';
import { askForEither } from '../../../../web/features/table/actions/prompt.js';
import { promptWords } from '../../../../web/features/table/actions/words.js';
import type { Option } from '../../../registries/types.js';
import type { ClouView } from '../../rules/types.js';
import { tellTriple } from '../../rules/wording.js';
import { clouPromptWords } from './words.js';

export function askQuestion(setup: Setup, { phase, suggestion, turn }: ClouView): Message | null {
  if (phase !== 'show' || !suggestion) return null;
  return clouPromptWords.show({ who: player(setup, turn), triple: tellTriple(suggestion.cards) });
}

export function askForTurn({ phase, suggestion }: ClouView, options: readonly Option[]): Message {
  const deeds: Deed[] = [
    ['roll', promptWords.roll],
    ['passage', clouPromptWords.passage],
    ['suggest', clouPromptWords.suggest],
    ['accuse', clouPromptWords.accuse],
    ['end', promptWords.end],
  ];
  // Accusing is always possible, so it is worth a mention only once there is nothing else to do.
  const mentioned = deeds.filter(([type]) => type !== 'accuse' || phase === 'accuse');
  const unanswered = phase === 'accuse' && suggestion?.disprover === null;
  return sentences(unanswered && clouPromptWords.unanswered(), askForEither(mentioned, options));
}

export function tellWait(setup: Setup, { phase, suggestion, turn }: ClouView): Message | null {
  if (phase === 'setup') return promptWords.dealing();
  if (phase !== 'show' || suggestion?.disprover == null) return null;
  return clouPromptWords.choosing({ who: player(setup, suggestion.disprover), to: player(setup, turn) });
}
