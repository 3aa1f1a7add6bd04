import { type ReactElement, Suspense, useState } from 'react';
import { isSolved } from '../../../daily/solving.js';
import { t } from '../../../i18n/format.js';
import type { Message } from '../../../i18n/message.js';
import { casebook, LESSON, note } from '../../features/daily/casebook.js';
import { useRetelling } from '../../features/game/use-retelling.js';
import { LinkButton } from '../../ui/Button.js';
import { Notice } from '../../ui/Notice.js';
import { Page } from '../../ui/Page.js';
import { useStored } from '../../ui/storage.js';
import { Closed } from './Closed.js';
import { Desk } from './Desk.js';
import { Lesson } from './Lesson.js';
import { Opening } from './Opening.js';
import type { OpenCase } from './open-case.js';
import { PaperCase } from './PaperCase.js';
import { useClock } from './use-clock.js';
import { caseWords } from './words.js';

export function CannotOpen({ reason }: { readonly reason: Message }): ReactElement {
  return (
    <Page title={t(caseWords.cannotOpen())} width="narrow">
      <Notice tone="error">{t(reason)}</Notice>
      <div className="row">
        <LinkButton href="/cases">{t(caseWords.allCases())}</LinkButton>
      </div>
    </Page>
  );
}

/** A case from its opening to its finale. */
export function CaseScreen({ open }: { readonly open: OpenCase }): ReactElement {
  useRetelling(open.edition);
  const book = useStored(casebook);
  const [aside, setAside] = useState<'lesson' | 'paper' | null>(null);
  const progress = book[open.key];
  const solved = progress !== undefined && isSolved(open.puzzle, progress.pins);
  const { save, isKept } = useClock(open.key, progress !== undefined && !solved && !aside);
  const [showPaper, showLesson, goBack] = [() => setAside('paper'), () => setAside('lesson'), () => setAside(null)];
  function begin(): void {
    if (!book[LESSON]) showLesson();
    save({});
  }
  function endLesson(): void {
    note(LESSON, () => ({}));
    goBack();
  }
  if (aside === 'lesson') return <Lesson onDone={endLesson} />;
  if (aside === 'paper') return <PaperCase open={open} onBack={goBack} />;
  if (!progress) return <Opening open={open} onBegin={begin} onPrint={showPaper} />;
  if (solved)
    return (
      <Suspense>
        <Closed open={open} progress={progress} />
      </Suspense>
    );
  const menu = [
    { label: t(caseWords.lessonAgain()), onSelect: showLesson },
    { label: t(caseWords.print()), onSelect: showPaper },
  ];
  const isNewcomer = Object.values(book).every(({ pins }) => pins.length === 0);
  const welcome = isNewcomer ? caseWords.firstCase() : null;
  return <Desk open={open} progress={progress} save={save} menu={menu} note={isKept ? welcome : caseWords.notKept()} />;
}
