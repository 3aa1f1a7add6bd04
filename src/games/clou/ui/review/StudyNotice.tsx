import type { ReactElement } from 'react';
import { t } from '../../../../i18n/format.js';
import { Notice } from '../../../../web/ui/Notice.js';
import type { Progress } from './use-study.js';
import { raceWords } from './words.js';

export function StudyNotice({ state }: Pick<Progress<unknown>, 'state'>): ReactElement | null {
  if (state === 'failed') return <Notice tone="error">{t(raceWords.failed())}</Notice>;
  return state === 'working' ? <Notice>{t(raceWords.working())}</Notice> : null;
}
