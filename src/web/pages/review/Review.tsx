import { type ReactElement, useCallback, useMemo, useRef, useState } from 'react';
import { useSearch } from 'wouter';
import type { Seat } from '../../../core/game.js';
import { at } from '../../../core/lists.js';
import { player } from '../../../engine/players.js';
import type { SeenEvent } from '../../../games/registries/types.js';
import { t } from '../../../i18n/format.js';
import type { Position } from '../../../record/position.js';
import type { GameRecord } from '../../../record/record.js';
import { eventsFor } from '../../../record/snapshot.js';
import { BoardView } from '../../features/table/board/BoardView.js';
import { useLines } from '../../features/table/news/lines.js';
import { SelectField } from '../../ui/fields.js';
import { Knowledge } from './Knowledge.js';
import type { OpenRecord } from './open-record.js';
import styles from './Review.module.css';
import { Scrubber } from './Scrubber.js';
import { TryAgain } from './TryAgain.js';
import { reviewWords } from './words.js';

/** Whose eyes: one seat's, or those of someone who sees every card. */
type Viewpoint = Seat | 'all';

function everyEvent({ told, seen }: Position): SeenEvent[] {
  return told.map(({ event }) => ({ ...event, seen }));
}

/** Whose suggestions to judge first: the seat that the link from a table names, or else the first person's. */
function readerOf({ seats }: GameRecord, search: string): Seat {
  const named = seats.findIndex((_, seat) => String(seat) === new URLSearchParams(search).get('seat'));
  return named >= 0
    ? named
    : Math.max(
        0,
        seats.findIndex(({ bot }) => bot === undefined),
      );
}

export function Review({ game }: { readonly game: OpenRecord }): ReactElement {
  const { record, positions, review } = game;
  const [seen, setSeen] = useState(1);
  const [viewpoint, setViewpoint] = useState<Viewpoint>('all');
  const search = useSearch();
  const [student, setStudent] = useState(() => readerOf(record, search));
  const stage = useRef<HTMLElement>(null);
  const position = at(positions, seen - 1);
  const viewer = viewpoint === 'all' ? 'public' : viewpoint;

  const whole = useMemo(
    () => positions.flatMap((each) => (viewpoint === 'all' ? everyEvent(each) : eventsFor(each, viewpoint))),
    [positions, viewpoint],
  );
  const lines = useLines(record, whole, viewer);
  const events = useMemo(() => whole.filter((event) => event.seen <= seen), [whole, seen]);
  const linesSoFar = useMemo(() => lines.filter((line) => line.seen <= seen), [lines, seen]);
  const view = useMemo(() => position.view(viewer), [position, viewer]);

  const jump = useCallback((to: number): void => {
    setSeen(to);
    stage.current?.scrollIntoView({ block: 'start' });
    stage.current?.querySelector<HTMLElement>('[type=range]')?.focus({ preventScroll: true });
  }, []);

  // Only one player at a time is "you".
  const study = useCallback((seat: Seat): void => {
    setStudent(seat);
    setViewpoint((now) => (now === 'all' ? now : seat));
  }, []);
  const lookAs = (chosen: Viewpoint): void => {
    setViewpoint(chosen);
    if (chosen !== 'all') setStudent(chosen);
  };

  return (
    <>
      <section ref={stage} className={styles.stage} aria-label={t(reviewWords.replay())}>
        <div className={styles.board}>
          <BoardView setup={position.setup} view={view} events={events} />
        </div>
        <div>
          <Scrubber
            lines={lines}
            moves={positions.length}
            time={review.timeAfter(position, events)}
            seen={seen}
            onSeek={setSeen}
          />
          <TryAgain game={game} seat={student} seen={seen} />
        </div>
        <div className={styles.side}>
          <SelectField<Viewpoint>
            label={t(reviewWords.seeing())}
            value={viewpoint}
            options={[
              { value: 'all', label: t(reviewWords.everything()) },
              ...record.seats.map((_, value) => ({
                value,
                label: t(reviewWords.onlyKnown({ who: player(record, value) })),
              })),
            ]}
            onChange={lookAs}
          />
          <Knowledge
            lines={linesSoFar}
            review={review}
            student={student}
            className={styles.tabs}
            position={position}
            viewer={viewer}
            events={events}
          />
        </div>
      </section>
      <review.Story record={record} positions={positions} seen={seen} seat={student} onSeat={study} onJump={jump} />
    </>
  );
}
