import { type ReactElement, useEffect, useMemo, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import { boardOf } from '../../../board/board.js';
import { omensOf } from '../../../games/cthluedo/ui/table/deadlines.js';
import { useEndedIfSpent } from '../../../games/cthluedo/ui/table/spent-turn.js';
import type { Snapshot } from '../../../record/snapshot.js';
import { Button } from '../../ui/Button.js';
import { COMPACT, useMedia } from '../../ui/media.js';
import { useStored } from '../../ui/storage.js';
import type { OpenGame } from '../game/open-game.js';
import { offers, optionsOf } from '../game/options.js';
import { viewerOf } from '../game/seats.js';
import { Dock } from './actions/Dock.js';
import { OpenPicker } from './actions/OpenPicker.js';
import { promptOf } from './actions/prompt.js';
import { useActing } from './actions/use-acting.js';
import { BoardView } from './board/BoardView.js';
import { keyTips } from './keyboard/cues.js';
import { focusChoices, turnNotebookTo, useKeptFocus } from './keyboard/focus.js';
import { shortcutsOn, useShortcuts } from './keyboard/shortcuts.js';
import { Announcer } from './news/Announcer.js';
import { Log } from './news/Log.js';
import { latestNews, linesOf } from './news/lines.js';
import { type Answer, answersTo, freshSecret, type Headline } from './news/moments.js';
import { Banner, SecretCard } from './news/Spotlight.js';
import { useHeadline } from './news/use-headline.js';
import { Panels, useTab } from './Panels.js';
import { Hand } from './players/Hand.js';
import { Reveal } from './players/Reveal.js';
import { SeatStrip } from './players/SeatStrip.js';
import type { TableSlots } from './slots.js';
import { type DialogName, TableDialog } from './TableDialogs.js';
import { TopBar } from './TopBar.js';
import './TableScreen.css';

export interface TableScreenProps extends TableSlots {
  readonly openGame: OpenGame;
}

/** The answers to the suggestion in the headline, or else to this turn's. */
function answersOnShow({ view, events, seen }: Snapshot, headline: Headline | null): Answer[] {
  if (view.phase === 'over') return [];
  if (headline?.event.type === 'suggested') return answersTo(events, headline.event.seen);
  return view.game === 'clou' && view.suggestion ? answersTo(events, seen) : [];
}

/** A whole game's screen, for a player, an onlooker or a TV. */
export function TableScreen({ openGame: given, ...slots }: TableScreenProps): ReactElement {
  const openGame = useEndedIfSpent(given, slots.endsSpentTurns ?? false);
  const { setup, snapshot } = openGame;
  const { view, events, options, result, seen } = snapshot;
  const { coaching, notebookAt } = slots;
  const viewer = viewerOf(view);
  const root = useRef<HTMLElement>(null);
  const compact = useMedia(COMPACT);
  const [dialog, setDialog] = useState<DialogName | null>(null);
  const [revealing, setRevealing] = useState(true);

  const prompt = promptOf(setup, snapshot);
  const omens = view.game === 'cthluedo' ? omensOf(setup.rules, view) : [];
  const acting = useActing(openGame, prompt.text);
  const lines = useMemo(() => linesOf(setup, events, viewer), [setup, events, viewer]);
  const secret = useMemo(
    () => (viewer === 'public' ? null : freshSecret(setup, events, viewer)),
    [setup, events, viewer],
  );
  const headline = useHeadline(setup, snapshot);
  const answers = answersOnShow(snapshot, headline);
  const naming = acting.picker === 'suggest' || acting.picker === 'accuse';
  const [tab, setTab] = useTab(naming || notebookAt !== undefined || optionsOf(options, 'show').length > 1);
  const choosing = offers(options, 'move');
  // A phone shows few rows, and the rooms' are the ones that say where to go.
  const page = notebookAt ?? (choosing && tab === 'notebook' && view.game === 'clou' ? 'rooms' : undefined);
  useEffect(() => page && turnNotebookTo(page), [page]);
  const call = coaching ?? (prompt.mine ? prompt.text : []);
  const cues = omens.concat(call, useStored(shortcutsOn) ? keyTips(snapshot) : []);

  const goTo = (panel: string, selector: string) => (): void => {
    if (compact || panel === 'notebook') flushSync(() => setTab(panel));
    root.current?.querySelector<HTMLElement>(selector)?.focus();
  };
  useKeptFocus(root);
  useShortcuts({
    G: () => focusChoices(root.current),
    W: () => setDialog('where'),
    C: goTo('cards', '.hand'),
    N: goTo('notebook', '.table-panels [role=tabpanel]:not([hidden])'),
    L: goTo('log', '.log'),
    '?': () => setDialog('keys'),
  });

  const sheet = result && revealing ? 'reveal' : acting.picker;
  const looks = [
    compact ? 'table-compact' : 'table-wide',
    slots.bigScreen && 'table-big',
    view.me === null && 'table-public',
  ];
  return (
    <main
      ref={root}
      className={`table ${looks.filter(Boolean).join(' ')}`}
      data-sheet={sheet}
      data-seen={seen}
      tabIndex={-1}
    >
      <TopBar openGame={openGame} header={slots.header} show={setDialog} />
      <SeatStrip setup={setup} view={view} answers={answers} badge={slots.seatBadge} />
      <div className="table-stage">
        <div className="table-board" inert={sheet !== null}>
          <BoardView
            setup={setup}
            view={view}
            events={events}
            options={options}
            onMove={acting.play}
            bare={slots.bigScreen}
          />
          {headline && !choosing && !result && (
            <Banner
              key={`${headline.event.seen} ${headline.event.type}`}
              setup={setup}
              view={view}
              headline={headline}
              answers={answers}
            />
          )}
          {secret && !result && (
            <SecretCard
              key={`${viewer} ${secret.seen} ${secret.title}`}
              setup={setup}
              view={view}
              secret={secret}
              large={!compact}
              aside={choosing || (headline?.event.seen ?? 0) > secret.seen}
            />
          )}
        </div>
        {sheet && (
          <div className="table-sheet">
            {result ? (
              <Reveal setup={setup} view={view} result={result}>
                {slots.endingActions}
                {!slots.bigScreen && <Button onClick={() => setRevealing(false)}>See the board</Button>}
              </Reveal>
            ) : (
              <OpenPicker openGame={openGame} acting={acting} />
            )}
          </div>
        )}
      </div>
      <Dock
        openGame={openGame}
        board={boardOf(setup.edition)}
        acting={acting}
        prompt={prompt}
        omens={omens}
        latest={compact && !coaching ? latestNews(lines) : undefined}
        slots={slots}
        ending={
          !revealing && (
            <Button variant="primary" onClick={() => setRevealing(true)}>
              See the reveal
            </Button>
          )
        }
      />
      {!compact && view.me !== null && !result && <Hand setup={setup} view={view} />}
      {!compact && <Log setup={setup} events={events} viewer={viewer} />}
      {(compact || !slots.bigScreen) && (
        <Panels openGame={openGame} compact={compact} extras={slots.panels ?? []} tab={tab} onTab={setTab} />
      )}
      <Announcer lines={lines} viewer={viewer} seen={seen} skipping={slots.skipping ?? false} cues={cues} />
      {dialog && <TableDialog name={dialog} openGame={openGame} menu={slots.menu} show={setDialog} />}
    </main>
  );
}
