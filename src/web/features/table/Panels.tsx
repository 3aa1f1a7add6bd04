import { type ReactElement, type ReactNode, useState } from 'react';
import { t } from '../../../i18n/format.js';
import { rich } from '../../ui/rich.js';
import { Tabs } from '../../ui/Tabs.js';
import type { OpenGame } from '../game/open-game.js';
import { viewerOf } from '../game/seats.js';
import { Notebook } from '../notebook/Notebook.js';
import type { ExtraPanel } from './extras.js';
import { Log } from './news/Log.js';
import styles from './Panels.module.css';
import { Hand } from './players/Hand.js';
import { tableWords } from './words.js';

/** The open tab. While the notebook is needed it comes forward, and afterwards the tab before it returns. */
export function useTab(notebookNeeded: boolean): readonly [string | null, (tab: string) => void] {
  const [chosen, setChosen] = useState<string | null>(null);
  const [meanwhile, setMeanwhile] = useState('notebook');
  if (!notebookNeeded && meanwhile !== 'notebook') setMeanwhile('notebook');
  return notebookNeeded ? [meanwhile, setMeanwhile] : [chosen, setChosen];
}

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
  /** The hand and the log have no place of their own. */
  readonly compact: boolean;
  readonly extras: readonly ExtraPanel[];
  readonly tab: string | null;
  readonly onTab: (tab: string) => void;
}

export function Panels({ openGame, compact, extras, tab, onTab }: PanelsProps): ReactElement {
  const { setup, snapshot } = openGame;
  const { view, events } = snapshot;
  const tabs: { id: string; label: ReactNode; content: ReactNode }[] = [];
  const log = {
    id: 'log',
    label: t(tableWords.log()),
    content: <Log setup={setup} events={events} viewer={viewerOf(view)} />,
  };
  if (compact)
    tabs.push(
      view.me === null
        ? log
        : { id: 'cards', label: t(tableWords.cards()), content: <Hand setup={setup} view={view} /> },
    );
  tabs.push({ id: 'notebook', label: t(tableWords.notebook()), content: <Notebook openGame={openGame} /> });
  if (compact && view.me !== null) tabs.push(log);
  for (const panel of extras) tabs.push({ id: panel.label, label: <ExtraLabel {...panel} />, content: panel.content });
  const open = tabs.find(({ id }) => id === tab)?.id ?? tabs[0]?.id;
  return (
    <div className={styles.panels} data-part="panels" data-tab={open}>
      <Tabs label={t(tableWords.panels())} tabs={tabs} value={open} onChange={onTab} />
    </div>
  );
}
