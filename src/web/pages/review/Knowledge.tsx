import { type ReactElement, useState } from 'react';
import type { Seat, Viewer } from '../../../core/game.js';
import { refuse } from '../../../core/refusal.js';
import type { SeenEvent } from '../../../games/registries/types.js';
import { t } from '../../../i18n/format.js';
import type { Position } from '../../../record/position.js';
import { snapshotFor } from '../../../record/snapshot.js';
import type { OpenGame } from '../../features/game/open-game.js';
import { Notebook } from '../../features/notebook/Notebook.js';
import type { GameReview } from '../../features/review/game-review.js';
import { Log } from '../../features/table/news/Log.js';
import type { Line } from '../../features/table/news/lines.js';
import { Hand } from '../../features/table/players/Hand.js';
import { Tabs } from '../../ui/Tabs.js';
import { reviewWords } from './words.js';

interface KnowledgeProps {
  readonly review: GameReview;
  readonly className?: string;
  readonly position: Position;
  /** `public` stands for seeing everything, which no seat does. */
  readonly viewer: Viewer;
  /** The player whom the review calls "you". */
  readonly student: Seat;
  readonly events: readonly SeenEvent[];
  /** Those events in words. */
  readonly lines: readonly Line[];
}

/** The cards, the log and, for a seat, its notebook, all as they were at one move. */
export function Knowledge({
  review,
  className,
  position,
  viewer,
  student,
  events,
  lines,
}: KnowledgeProps): ReactElement {
  const [notes, setNotes] = useState<ReadonlyMap<Viewer, string>>(new Map());
  const [tab, setTab] = useState('notebook');
  const { setup } = position;
  const snapshot = snapshotFor(position, viewer, events);
  const play: OpenGame['play'] = async () => refuse('illegal', reviewWords.notPlayable()).refusal;
  const tabs = [
    {
      id: 'cards',
      label: t(reviewWords.cards()),
      content: viewer === 'public' ? <review.Cards position={position} /> : <Hand setup={setup} view={snapshot.view} />,
    },
    { id: 'log', label: t(reviewWords.log()), content: <Log lines={lines} /> },
  ];
  if (viewer !== 'public') {
    const saveNotes = (text: string): void => setNotes(new Map(notes).set(viewer, text));
    const openGame: OpenGame = { setup, snapshot, help: 'odds', notes: notes.get(viewer) ?? '', saveNotes, play };
    tabs.push({
      id: 'notebook',
      label: t(reviewWords.notebook()),
      content: <Notebook openGame={openGame} reader={viewer === student ? student : null} />,
    });
  }
  return (
    <Tabs
      className={className}
      label={t(reviewWords.atThisMove())}
      tabs={tabs}
      value={tabs.some(({ id }) => id === tab) ? tab : 'cards'}
      onChange={setTab}
    />
  );
}
