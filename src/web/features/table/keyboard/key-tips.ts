import type { View } from '../../../../games/registries/types.js';
import type { Message } from '../../../../i18n/message.js';
import { keyWords } from '../words.js';

/** What only a listener needs telling: that there are keys, and how to reach a question that leaves focus alone. */
export function keyTips(view: View, asked: boolean): Message[] {
  const isNew = view.me !== null && view.round <= 1 && view.phase !== 'over';
  return [...(isNew ? [keyWords.listTip()] : []), ...(asked ? [keyWords.answerTip()] : [])];
}
