import type { ReactElement, ReactNode } from 'react';
import { t } from '../../../i18n/format.js';
import type { Message } from '../../../i18n/message.js';
import { later } from '../../ui/later.js';
import { Paced } from '../../ui/pace.js';
import { rich } from '../../ui/rich.js';
import { Tabs } from '../../ui/Tabs.js';
import type { OpenGame } from '../game/open-game.js';
import type { ExtraPanel } from './extras.js';
import { Log } from './news/Log.js';
import type { Line } from './news/lines.js';
import styles from './Panels.module.css';
import { Hand } from './players/Hand.js';
import { STAGE } from './use-tab.js';
import { tableWords } from './words.js';

const Notebook = later(async () => (await import('../notebook/Notebook.js')).Notebook);

function ExtraLabel({ label, unread = 0 }: ExtraPanel): ReactElement {
  return (
    <>
      {label}{' '}
      {unread > 0 && (
        <span className={styles.unread}>
          {rich(tableWords.unread({ count: unread }), {
            hidden: (inside) => <span className="visually-hidden">{inside}</span>,
          })}
        </span>
      )}
    </>
  );
}

interface PanelsProps {
  readonly openGame: OpenGame;
  readonly lines: readonly Line[];
  /** On a phone, where the board, the hand and the log are tabs too: the name of the board's. */
  readonly stage: Message | null;
  readonly extras: readonly ExtraPanel[];
  readonly tab: string;
  readonly onTab: (tab: string) => void;
}

export function Panels({ openGame, lines, stage, extras, tab, onTab }: PanelsProps): ReactElement {
  const { setup, snapshot } = openGame;
  const { view } = snapshot;
  const tabs: { id: string; label: ReactNode; content: ReactNode }[] = [];
  const add = (id: string, label: Message, content: ReactNode): number =>
    tabs.push({ id, label: t(label), content: <Paced viewer={view.me}>{content}</Paced> });
  // The stage lies under the panels, so that a picker keeps its choices while the notebook is read.
  if (stage) add(STAGE, stage, null);
  if (stage && view.me !== null) add('cards', tableWords.cards(), <Hand setup={setup} view={view} place="page" />);
  add('notebook', tableWords.notebook(), <Notebook openGame={openGame} />);
  if (stage) add('log', tableWords.log(), <Log lines={lines} />);
  for (const panel of extras) tabs.push({ id: panel.label, label: <ExtraLabel {...panel} />, content: panel.content });
  const open = tabs.find(({ id }) => id === tab)?.id ?? tabs[0]?.id;
  return (
    <div className={styles.panels} data-part="panels" data-lone={tabs.length === 1 || undefined}>
      <Tabs label={t(tableWords.panels())} tabs={tabs} value={open} onChange={onTab} />
    </div>
  );
}
