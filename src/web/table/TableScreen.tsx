import { type ReactElement, useEffect, useMemo, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import { boardOf } from '../../board/board.js';
import type { Snapshot } from '../../record/snapshot.js';
import { Button } from '../ui/Button.js';
import { COMPACT, useMedia } from '../ui/media.js';
import { useStored } from '../ui/storage.js';
import { Announcer } from './Announcer.js';
import { Dock } from './actions/Dock.js';
import { OpenPicker } from './actions/OpenPicker.js';
import { useActing } from './actions/use-acting.js';
import { BoardView } from './board/BoardView.js';
import { keyTips } from './cues.js';
import { focusChoices, turnNotebookTo, useKeptFocus } from './focus.js';
import { Hand } from './Hand.js';
import { Log } from './Log.js';
import { latestNews, linesOf } from './lines.js';
import { type Answer, answersTo, freshSecret, type Headline } from './moments.js';
import { omensOf } from './omens.js';
import { offers, optionsOf } from './options.js';
import { Panels, useTab } from './Panels.js';
import { promptOf } from './prompt.js';
import { Reveal } from './Reveal.js';
import { SeatStrip } from './SeatStrip.js';
import { Banner, SecretCard } from './Spotlight.js';
import { viewerOf } from './seats.js';
import { shortcutsOn, useShortcuts } from './shortcuts.js';
import type { Sitting } from './sitting.js';
import type { TableSlots } from './slots.js';
import { useEndedIfSpent } from './spent-turn.js';
import { type DialogName, TableDialog } from './TableDialogs.js';
import { TopBar } from './TopBar.js';
import { useHeadline } from './use-headline.js';
import './TableScreen.css';

export interface TableScreenProps extends TableSlots {
  readonly sitting: Sitting;
}

/** The answers to the suggestion in the headline, or else to this turn's. */
function answersOnShow({ view, events, seen }: Snapshot, headline: Headline | null): Answer[] {
  if (view.phase === 'over') return [];
  if (headline?.event.type === 'suggested') return answersTo(events, headline.event.seen);
  return view.game === 'clou' && view.suggestion ? answersTo(events, seen) : [];
}

/** A whole game's screen, for a player, an onlooker or a TV. */
export function TableScreen({ sitting: given, ...slots }: TableScreenProps): ReactElement {
  const sitting = useEndedIfSpent(given, slots.endsSpentTurns ?? false);
  const { setup, snapshot } = sitting;
  const { view, events, options, result, seen } = snapshot;
  const { coaching, notebookAt } = slots;
  const viewer = viewerOf(view);
  const root = useRef<HTMLElement>(null);
  const compact = useMedia(COMPACT);
  const [dialog, setDialog] = useState<DialogName | null>(null);
  const [revealing, setRevealing] = useState(true);

  const prompt = promptOf(setup, snapshot);
  const omens = view.game === 'cthluedo' ? omensOf(setup.rules, view) : [];
  const acting = useActing(sitting, prompt.text);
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
      <TopBar sitting={sitting} header={slots.header} show={setDialog} />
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
              <OpenPicker sitting={sitting} acting={acting} />
            )}
          </div>
        )}
      </div>
      <Dock
        sitting={sitting}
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
        <Panels sitting={sitting} compact={compact} extras={slots.panels ?? []} tab={tab} onTab={setTab} />
      )}
      <Announcer lines={lines} viewer={viewer} seen={seen} skipping={slots.skipping ?? false} cues={cues} />
      {dialog && <TableDialog name={dialog} sitting={sitting} menu={slots.menu} show={setDialog} />}
    </main>
  );
}
