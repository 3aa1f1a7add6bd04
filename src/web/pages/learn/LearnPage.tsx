import { type ReactElement, Suspense, useMemo } from 'react';
import { useParams } from 'wouter';
import { reasonOf } from '../../../core/refusal.js';
import { isGameName } from '../../../games/registries/traits.js';
import { t } from '../../../i18n/format.js';
import { sentences } from '../../../i18n/message.js';
import { CoachTip } from '../../features/hint/tip.js';
import { lessons } from '../../features/lesson/games.js';
import type { Lesson } from '../../features/lesson/lesson.js';
import { scriptOf } from '../../features/lesson/script.js';
import { useLesson } from '../../features/lesson/use-lesson.js';
import { lessonWords } from '../../features/lesson/words.js';
import { TableScreen } from '../../features/table/TableScreen.js';
import { type ScriptedTable, useScriptedTable } from '../../transport/use-scripted-table.js';
import { Button, LinkButton } from '../../ui/Button.js';
import { classes } from '../../ui/classes.js';
import { useTheme, useTitle } from '../../ui/document.js';
import { NotFound } from '../../ui/NotFound.js';
import { Notice } from '../../ui/Notice.js';
import { Page } from '../../ui/Page.js';
import { rich } from '../../ui/rich.js';
import styles from './LearnPage.module.css';

function Guided({ lesson, table }: { readonly lesson: Lesson; readonly table: ScriptedTable }): ReactElement | null {
  const open = useLesson(lesson, table);
  if (!open) return null;
  const { openGame, done, step, says, readOn } = open;
  const { game } = lesson.edition;
  const reading = step && !step.wanted;
  const instruction = sentences(says, reading && lessonWords.pressNext());
  return (
    <CoachTip value={{ advice: lessonWords.followCoach(), reason: instruction }}>
      <TableScreen
        openGame={openGame}
        header={
          <LinkButton href={`/play/${game}`} variant="quiet">
            {rich(lessonWords.skip(), { unseen: (words) => <span className="visually-hidden">{words}</span> })}
          </LinkButton>
        }
        coaching={t(instruction)}
        notebookAt={step?.notebookAt}
        notice={
          <div className={classes('paper', styles.coach)}>
            <progress value={done} max={lesson.steps.length} aria-label={t(lessonWords.progress())} />
            <p>{t(says)}</p>
          </div>
        }
        actions={
          reading ? (
            <Button variant="primary" className={styles.next} autoFocus onClick={readOn}>
              {t(lessonWords.next())}
            </Button>
          ) : undefined
        }
        endingActions={
          <>
            <LinkButton href={`/play/${game}`} variant="primary">
              {t(lessonWords.playForReal())}
            </LinkButton>
            <LinkButton href={`/rules/${game}`}>{t(lessonWords.readRules())}</LinkButton>
          </>
        }
      />
    </CoachTip>
  );
}

function LessonTable({ lesson }: { readonly lesson: Lesson }): ReactElement | null {
  const table = useScriptedTable(useMemo(() => scriptOf(lesson), [lesson]));
  const { game, title: edition } = lesson.edition;
  const title = t(lessonWords.title({ edition }));
  useTheme(game);
  useTitle(title);
  if (!table) return null;
  if (table.ok)
    return (
      <Suspense>
        <Guided lesson={lesson} table={table.value} />
      </Suspense>
    );
  return (
    <Page title={title} game={game} width="narrow">
      <Notice tone="error">{t(reasonOf(table.refusal))}</Notice>
    </Page>
  );
}

export default function LearnPage(): ReactElement {
  const { game } = useParams<{ game: string }>();
  return isGameName(game) ? <LessonTable key={game} lesson={lessons.use(game)} /> : <NotFound />;
}
