import { type ReactElement, type ReactNode, useState } from 'react';
import { t } from '../../../i18n/format.js';
import type { Message } from '../../../i18n/message.js';
import { classes } from '../../ui/classes.js';
import { Tabs } from '../../ui/Tabs.js';
import styles from './Pad.module.css';

export interface PadPage {
  readonly id: string;
  readonly label: Message;
  readonly content: ReactNode;
}

interface PadProps {
  readonly label: Message;
  /** False stands for a page that the level of help leaves out. */
  readonly pages: readonly (PadPage | false)[];
  /** Beside the tabs. */
  readonly corner?: ReactNode;
}

/** A spiral-bound pad with index tabs. */
export function Pad({ label, pages, corner }: PadProps): ReactElement {
  const tabs = pages.filter((page) => page !== false).map((page) => ({ ...page, label: t(page.label) }));
  const [wanted, setWanted] = useState('');
  const open = tabs.find(({ id }) => id === wanted) ?? tabs[0];
  return (
    <div className={classes(styles.pad, 'paper', !!corner && styles.cornered)} data-pad>
      {corner}
      <Tabs label={t(label)} tabs={tabs} value={open?.id} onChange={setWanted} />
    </div>
  );
}
