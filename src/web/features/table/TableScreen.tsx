import { type ReactElement, useEffect, useMemo, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import { t } from '../../../i18n/format.js';
import type { Message } from '../../../i18n/message.js';
import { Button } from '../../ui/Button.js';
import { COMPACT, useMedia } from '../../ui/media.js';
import { Paced } from '../../ui/pace.js';
import { useStored } from '../../ui/storage.js';
import type { OpenGame } from '../game/open-game.js';
import { offers } from '../game/options.js';
import { viewerOf } from '../game/seats.js';
import { Dock } from './actions/Dock.js';
import { promptOf } from './actions/prompt.js';
import { useActing } from './actions/use-acting.js';
import { useUnaskedMoves } from './actions/use-unasked.js';
import { BoardView } from './board/BoardView.js';
import { DialogSlot, Dialogs } from './DialogSlot.js';
import type { TableExtras } from './extras.js';
import { useScreen } from './games.js';
import { focusChoices, turnNotebookTo, useKeptFocus } from './keyboard/focus.js';
import { keyTips } from './keyboard/key-tips.js';
import { shortcutsOn, useShortcuts } from './keyboard/shortcuts.js';
import { Announcer } from './news/Announcer.js';
import { currentHeadline } from './news/headline.js';
import { Log } from './news/Log.js';
import { useLines } from './news/lines.js';
import { Spotlight } from './news/Spotlight.js';
import { Panels } from './Panels.js';
import { Hand } from './players/Hand.js';
import { Reveal } from './players/Reveal.js';
import { SeatStrip } from './players/SeatStrip.js';
import styles from './TableScreen.module.css';
import { TopBar } from './TopBar.js';
import { STAGE, useTab } from './use-tab.js';
import { tableWords } from './words.js';

export interface TableScreenProps extends TableExtras {
  readonly openGame: OpenGame;
}

/** A whole game's screen, for a player, an onlooker or a TV. */
export function TableScreen({ openGame: given, ...extras }: TableScreenProps): ReactElement {
  const screen = useScreen(given.setup);
  const openGame = useUnaskedMoves(screen, given, extras);
  const { setup, snapshot } = openGame;
  const { view, events, options, result, seen } = snapshot;
  const { coaching, notebookAt } = extras;
  const viewer = viewerOf(view);
  const root = useRef<HTMLElement>(null);
  const compact = useMedia(COMPACT);
  const [dialogs] = useState(() => new Dialogs({ name: null }));
  const [revealing, setRevealing] = useState(true);

  const say = (message: Message): string => t(message, viewer);
  const prompt = promptOf(screen, setup, snapshot, openGame.standIns);
  const deadlines = screen.deadlines?.(setup, view).map(say) ?? [];
  const acting = useActing(screen, openGame, say(prompt.message));
  const { picker } = acting;
  const lines = useLines(setup, events, viewer);
  const Surface = screen.surface?.(setup);
  const headline = useMemo(() => currentHeadline(screen, setup, events), [screen, setup, events]);
  const replies = (!result && screen.replies?.(setup, view, events, headline?.event)) || [];
  const walkedSince = events.findLast(({ type }) => type === 'threw')?.seen ?? 0;
  const stamps = walkedSince > (headline?.event.seen ?? 0) ? [] : replies;
  const sheet = result && revealing ? 'reveal' : (picker?.type ?? null);
  const notebook = !sheet && Boolean(notebookAt || screen.needsNotebook?.(options));
  const [tab, setTab] = useTab({ me: view.me, sheet, notebook });
  const covered = compact && tab !== STAGE;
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
  // In a picker, a letter typed to find a name must not end the turn.
  const actions = sheet || extras.actions ? [] : screen.actions(setup);
  const keys = actions.map((action) => [
    action.key,
    (): void => {
      root.current?.querySelector<HTMLElement>(`[data-action=${action.type}]`)?.focus();
      acting.press(action);
    },
  ]);
  useShortcuts({
    ...Object.fromEntries(keys),
    G: () => {
      if (compact && sheet) flushSync(() => setTab(STAGE));
      focusChoices(root.current);
    },
    ...(!Surface && { W: () => dialogs.show('where') }),
    C: goTo('cards', compact ? '[data-part=panels] [data-part=hand]' : '[data-part=hand]'),
    N: goTo('notebook', '[data-part=panels] [role=tabpanel]:not([hidden])'),
    L: goTo('log', '[data-part=log]'),
    '?': () => dialogs.show('keys'),
  });

  const stageName = picker?.label ?? (Surface || sheet ? tableWords.tableTab() : tableWords.boardTab());
  return (
    <main
      ref={root}
      className={styles.table}
      data-layout={compact ? 'compact' : 'wide'}
      data-big={extras.bigScreen || undefined}
      data-coached={coaching !== undefined || undefined}
      data-panel={covered ? tab : undefined}
      data-sending={acting.sending || undefined}
      data-sheet={sheet}
      data-seen={seen}
      tabIndex={-1}
    >
      <Paced viewer={viewer}>
        <TopBar openGame={openGame} header={extras.header} show={dialogs.show} />
      </Paced>
      <Paced viewer={viewer}>
        <SeatStrip setup={setup} view={view} replies={stamps} badge={extras.seatBadge} onPiece={dialogs.introduce} />
      </Paced>
      <div className={styles.stage} data-part="stage" inert={covered}>
        <div className={styles.board} inert={sheet !== null}>
          <Paced viewer={viewer}>
            {Surface ? (
              <Surface openGame={openGame} view={view} />
            ) : (
              <BoardView {...{ setup, view, events, options }} onMove={acting.play} bare={extras.bigScreen} />
            )}
          </Paced>
        </div>
        {sheet && (
          <div className={styles.sheet} data-part="sheet">
            {result ? (
              <Reveal
                setup={setup}
                view={view}
                result={result}
                standIns={openGame.standIns}
                onClose={extras.bigScreen ? undefined : () => setRevealing(false)}
              >
                {extras.endingActions}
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
        spotlight={
          !result && (
            <Paced viewer={viewer}>
              <Spotlight
                openGame={openGame}
                headline={Surface && headline?.goesRound ? null : headline}
                replies={replies}
              >
                {compact && !covered && view.me !== null && <Hand setup={setup} view={view} place="strip" />}
              </Spotlight>
            </Paced>
          )
        }
        extras={extras}
        ending={
          !revealing && (
            <Button variant="primary" onClick={() => setRevealing(true)}>
              {t(tableWords.seeReveal())}
            </Button>
          )
        }
      />
      {!compact && view.me !== null && !result && (
        <Paced viewer={viewer}>
          <Hand setup={setup} view={view} />
        </Paced>
      )}
      {!compact && (
        <Paced viewer={viewer}>
          <Log lines={lines} />
        </Paced>
      )}
      {(compact || !extras.bigScreen) && (
        <Panels
          openGame={openGame}
          lines={lines}
          stage={compact ? stageName : null}
          extras={extras.panels ?? []}
          tab={tab}
          onTab={setTab}
        />
      )}
      <Paced viewer={viewer}>
        <Announcer
          lines={lines}
          viewer={viewer}
          seen={seen}
          skipping={extras.skipping ?? false}
          reminders={deadlines.concat(call, tips.map(say))}
        />
      </Paced>
      <Paced viewer={viewer}>
        <DialogSlot {...{ dialogs, openGame, extras }} picking={picker?.type} />
      </Paced>
    </main>
  );
}
