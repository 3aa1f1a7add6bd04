import { inGroupsOf } from '../../../core/lists.js';
import { t } from '../../../i18n/format.js';
import type { Message } from '../../../i18n/message.js';
import { countOf, type Progress } from '../../features/daily/casebook.js';
import { minutesAndSeconds } from '../../features/daily/times.js';
import { uiWords } from '../../ui/words.js';
import type { OpenCase } from './open-case.js';
import { closedWords } from './words.js';

const SIGNS: Readonly<Record<string, string>> = { p: '🟩', r: '❌', h: '💡' };

export function resultOf(progress: Progress): Message {
  const time = minutesAndSeconds(progress.seconds);
  return closedWords.result({ time, refused: countOf(progress, 'r'), hints: countOf(progress, 'h') });
}

/** The signs follow the order of play, so they say nothing of any card. */
export function resultLines({ title, subtitle }: OpenCase, progress: Progress, link: string): string {
  const signs = inGroupsOf(10, [...progress.trail]).map((row) => row.map((event) => SIGNS[event]).join(''));
  return [t(uiWords.tabTitle({ title })), subtitle, t(resultOf(progress)), ...signs, link].join('\n');
}
