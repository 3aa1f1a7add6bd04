import { type ReactElement, useEffect, useMemo, useState } from 'react';
import { useParams } from 'wouter';
import { CLOU_LESSON } from '../../../games/clou/ui/lesson/lesson.js';
import { CTHLUEDO_LESSON } from '../../../games/cthluedo/ui/lesson/lesson.js';
import type { OpenGame } from '../../features/game/open-game.js';
import type { Lesson } from '../../features/lesson/lesson.js';
import {
  answer,
  beginLesson,
  coachSays,
  type LessonState,
  lessonSnapshot,
  openStep,
  playQueued,
  readOn,
} from '../../features/lesson/lesson-state.js';
import { TableScreen } from '../../features/table/TableScreen.js';
import { Button, LinkButton } from '../../ui/Button.js';
import { useTheme, useTitle } from '../../ui/document.js';
import { NotFound } from '../../ui/NotFound.js';
import './Coach.css';

/** Long enough to follow the move before. */
function pauseAfter({ position }: LessonState): number {
  const type = position.move?.type;
  return type === 'suggest' || type === 'power' || type === 'attack' ? 2200 : 800;
}

function Coach({ state }: { readonly state: LessonState }): ReactElement {
  const { length } = state.lesson.steps;
  return (
    <div className="coach paper">
      <progress value={state.done} max={length} aria-label="Lesson" />
      <p>{coachSays(state)}</p>
    </div>
  );
}

function Guided({ lesson }: { readonly lesson: Lesson }): ReactElement {
  const [state, setState] = useState(() => beginLesson(lesson));
  const [notes, saveNotes] = useState('');
  const snapshot = useMemo(() => lessonSnapshot(state), [state]);
  const { game, title } = lesson.setup.edition;
  useTheme(game);
  useTitle(`Learn ${title}`);

  useEffect(() => {
    if (state.queue.length === 0) return undefined;
    const timer = setTimeout(() => setState(playQueued), pauseAfter(state));
    return () => clearTimeout(timer);
  }, [state]);

  const play: OpenGame['play'] = async (move) => {
    const next = answer(state, move);
    if (next.ok) setState(next.value);
    return next.ok ? null : next.refusal;
  };
  const step = openStep(state);
  const realGame = `/play/${game}`;

  return (
    <TableScreen
      openGame={{ setup: lesson.setup, snapshot, help: 'ticks', notes, saveNotes, play }}
      header={
        <LinkButton href={realGame} variant="quiet">
          Skip<span className="visually-hidden"> the lesson</span>
        </LinkButton>
      }
      coaching={step && !step.wanted ? `${step.say} Press Next.` : coachSays(state)}
      notebookAt={step?.notebookAt}
      notice={<Coach state={state} />}
      actions={
        step && !step.wanted ? (
          <Button variant="primary" className="coach-next" autoFocus onClick={() => setState(readOn)}>
            Next
          </Button>
        ) : undefined
      }
      endingActions={
        <>
          <LinkButton href={realGame} variant="primary">
            Play a real game
          </LinkButton>
          <LinkButton href={`/rules/${game}`}>Read the rules</LinkButton>
        </>
      }
    />
  );
}

export default function LearnPage(): ReactElement {
  const { game } = useParams<{ game: string }>();
  const lesson = [CLOU_LESSON, CTHLUEDO_LESSON].find(({ setup }) => setup.edition.game === game);
  return lesson ? <Guided key={game} lesson={lesson} /> : <NotFound />;
}
