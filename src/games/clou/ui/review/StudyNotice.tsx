import type { ReactElement } from 'react';
import { Notice } from '../../../../web/ui/Notice.js';
import type { Progress } from './use-study.js';

export function StudyNotice({ state }: Pick<Progress<unknown>, 'state'>): ReactElement | null {
  if (state === 'failed')
    return <Notice tone="error">This could not be worked out. Reload the page to try again.</Notice>;
  return state === 'working' ? <Notice>Counting the possible deals…</Notice> : null;
}
