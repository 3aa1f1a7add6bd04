import { type ReactElement, useEffect, useMemo, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import { t } from '../../../i18n/format.js';
import type { Message } from '../../../i18n/message.js';
import { Button } from '../../ui/Button.js';
import { COMPACT, useMedia } from '../../ui/media.js';
import { useStored } from '../../ui/storage.js';
import type { OpenGame } from '../game/open-game.js';
import { offers } from '../game/options.js';
import { viewerOf } from '../game/seats.js';
import { Dock } from './actions/Dock.js';
import { promptOf } from './actions/prompt.js';
import { useActing } from './actions/use-acting.js';
import { useEndedIfSpent } from './actions/use-spent-turn.js';
import { BoardView } from './board/BoardView.js';
import type { TableExtras } from './extras.js';
import { useScreen } from './games.js';
import { focusChoices, turnNotebookTo, useKeptFocus } from './keyboard/focus.js';
import { keyTips } from './keyboard/key-tips.js';
import { shortcutsOn, useShortcuts } from './keyboard/shortcuts.js';
import { Announcer } from './news/Announcer.js';
import { Log } from './news/Log.js';
import { latestNews, useLines } from './news/lines.js';
import { Banner, SecretCard } from './news/Spotlight.js';
import { freshSecret } from './news/secrets.js';
import { useHeadline } from './news/use-headline.js';
import { Panels, useTab } from './Panels.js';
import { Hand } from './players/Hand.js';
import { Reveal } from './players/Reveal.js';
import { SeatStrip } from './players/SeatStrip.js';
import { type DialogName, TableDialog } from './TableDialogs.js';
import styles from './TableScreen.module.css';
import { TopBar } from './TopBar.js';
import { tableWords } from './words.js';

export interface TableScreenProps extends TableExtras {
  readonly openGame: OpenGame;
}

/** A whole game's screen, for a player, an onlooker or a TV. */
export function TableScreen({ openGame: given, ...extras }: TableScreenProps): ReactElement {
  const screen = useScreen(given.setup);
  const openGame = useEndedIfSpent(screen, given, extras.endsSpentTurns ?? false);
  const { setup, snapshot } = openGame;
  const { view, events, options, result, seen } = snapshot;
  const { coaching, notebookAt } = extras;
  const viewer = viewerOf(view);
  const root = useRef<HTMLElement>(null);
  const compact = useMedia(COMPACT);
  const [dialog, setDialog] = useState<DialogName | null>(null);
  const [revealing, setRevealing] = useState(true);

  const say = (message: Message): string => t(message, viewer);
  const prompt = promptOf(screen, setup, snapshot);
  const deadlines = screen.deadlines?.(setup, view).map(say) ?? [];
  const acting = useActing(screen.actions(setup), openGame, say(prompt.message));
  const { picker } = acting;
  const lines = useLines(setup, events, viewer);
  const secret = useMemo(
    () => (viewer === 'public' ? null : freshSecret(screen, setup, events, viewer)),
    [screen, setup, events, viewer],
  );
  const headline = useHeadline(screen, setup, snapshot);
  const replies = (!result && screen.replies?.(setup, view, events, headline?.event)) || [];
  const [tab, setTab] = useTab(Boolean(picker?.besideNotebook || notebookAt || screen.needsNotebook?.(options)));
  const choosing = offers(options, 'move');
  // A phone's notebook shows few rows.
  const page = notebookAt ?? (choosing && tab === 'notebook' ? screen.packForWalking : undefined);
  useEffect(() => page && turnNotebookTo(page), [page]);
  const call = coaching ?? (prompt.mine ? say(prompt.message) : []);
  const tips = useStored(shortcutsOn) ? keyTips(view, prompt.mine && screen.awaitsAnswer(view)) : [];

  const goTo = (panel: string, selector: string) => (): void => {
    if (compact || panel === 'notebook') flushSync(() => setTab(panel));
    root.current?.querySelector<HTMLElement>(selector)?.focus();
  };
  useKeptFocus(root);
  useShortcuts({
    G: () => focusChoices(root.current),
    W: () => setDialog('where'),
    C: goTo('cards', '[data-part=hand]'),
    N: goTo('notebook', '[data-part=panels] [role=tabpanel]:not([hidden])'),
    L: goTo('log', '[data-part=log]'),
    '?': () => setDialog('keys'),
  });

  const sheet = result && revealing ? 'reveal' : (picker?.type ?? null);
  return (
    <main
      ref={root}
      className={styles.table}
      data-layout={compact ? 'compact' : 'wide'}
      data-big={extras.bigScreen || undefined}
      data-public={view.me === null || undefined}
      data-coached={coaching !== undefined || undefined}
      data-beside-notebook={picker?.besideNotebook}
      data-sheet={sheet}
      data-seen={seen}
      tabIndex={-1}
    >
      <TopBar openGame={openGame} header={extras.header} show={setDialog} />
      <SeatStrip setup={setup} view={view} replies={replies} badge={extras.seatBadge} />
      <div className={styles.stage}>
        <div className={styles.board} inert={sheet !== null}>
          <BoardView
            setup={setup}
            view={view}
            events={events}
            options={options}
            onMove={acting.play}
            bare={extras.bigScreen}
          />
          {headline && !choosing && !result && (
            <Banner
              key={`${headline.event.seen} ${headline.event.type}`}
              setup={setup}
              view={view}
              headline={headline}
              replies={replies}
            />
          )}
          {secret && !result && (
            <SecretCard
              key={`${viewer} ${secret.seen} ${secret.title.code}`}
              setup={setup}
              view={view}
              secret={secret}
              large={!compact}
              aside={choosing || (headline?.event.seen ?? 0) > secret.seen}
            />
          )}
        </div>
        {sheet && (
          <div className={styles.sheet} data-part="sheet">
            {result ? (
              <Reveal setup={setup} view={view} result={result}>
                {extras.endingActions}
                {!extras.bigScreen && <Button onClick={() => setRevealing(false)}>{t(tableWords.seeBoard())}</Button>}
              </Reveal>
            ) : (
              picker?.Picker && <picker.Picker openGame={openGame} view={view} acting={acting} />
            )}
          </div>
        )}
      </div>
      <Dock
        openGame={openGame}
        acting={acting}
        prompt={prompt}
        deadlines={deadlines}
        latest={compact && !coaching ? latestNews(lines) : undefined}
        extras={extras}
        ending={
          !revealing && (
            <Button variant="primary" onClick={() => setRevealing(true)}>
              {t(tableWords.seeReveal())}
            </Button>
          )
        }
      />
      {!compact && view.me !== null && !result && <Hand setup={setup} view={view} />}
      {!compact && <Log setup={setup} events={events} viewer={viewer} />}
      {(compact || !extras.bigScreen) && (
        <Panels openGame={openGame} compact={compact} extras={extras.panels ?? []} tab={tab} onTab={setTab} />
      )}
      <Announcer
        lines={lines}
        viewer={viewer}
        seen={seen}
        skipping={extras.skipping ?? false}
        reminders={deadlines.concat(call, tips.map(say))}
      />
      {dialog && <TableDialog name={dialog} openGame={openGame} menu={extras.menu} show={setDialog} />}
    </main>
  );
}
