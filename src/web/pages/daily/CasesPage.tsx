import { type ReactElement, useEffect, useState } from 'react';
import { range } from '../../../core/lists.js';
import { type Outcome, reasonOf } from '../../../core/refusal.js';
import { readDay, today } from '../../../daily/dates.js';
import type { Edition } from '../../../edition/edition.js';
import { t } from '../../../i18n/format.js';
import { casebook, streakOf } from '../../features/daily/casebook.js';
import { minutesAndSeconds } from '../../features/daily/times.js';
import { EditionFile } from '../../features/setup/EditionFile.js';
import { editionPath } from '../../features/share/links.js';
import { Button } from '../../ui/Button.js';
import { Choices } from '../../ui/fields.js';
import { Notice } from '../../ui/Notice.js';
import { navigate, useFragment } from '../../ui/navigation.js';
import { Page } from '../../ui/Page.js';
import { useStored } from '../../ui/storage.js';
import { Calendar } from './Calendar.js';
import styles from './CasesPage.module.css';
import { editionIn, newCasePath, STUDIO_EDITION } from './open-case.js';
import { casesWords } from './words.js';

function Endless(): ReactElement {
  const packed = useFragment('edition');
  const [grade, setGrade] = useState(1);
  const [edition, setEdition] = useState<Outcome<Edition>>();
  useEffect(() => void editionIn(packed).then(setEdition), [packed]);
  const own = packed !== null && edition?.ok ? edition.value : null;
  return (
    <section className="panel stack" aria-labelledby="endless">
      <h2 id="endless">{t(own ? casesWords.ownEndless({ title: own.title }) : casesWords.endless())}</h2>
      <Choices
        compact
        label={t(casesWords.grade())}
        value={grade}
        options={range(7).map((index) => ({ value: index + 1, label: t(index + 1) }))}
        onChange={setGrade}
      />
      {edition && !edition.ok && <Notice tone="error">{t(reasonOf(edition.refusal))}</Notice>}
      <div className="row">
        <Button variant="primary" onClick={() => navigate(newCasePath(grade, own && packed))}>
          {t(casesWords.newCase())}
        </Button>
        <EditionFile onEdition={(opened) => navigate(editionPath(opened, '/cases'), { replace: true })} />
      </div>
      <p className="field-hint">{t(own ? casesWords.ownHint() : casesWords.ownEdition())}</p>
    </section>
  );
}

export default function CasesPage(): ReactElement {
  const book = useStored(casebook);
  const hasOwnEdition = useFragment('edition') !== null;
  const times = Object.entries(book).flatMap(([key, { solvedOn, seconds }]) =>
    solvedOn && readDay(key) ? seconds : [],
  );
  const figures = [
    [casesWords.streak(), streakOf(book, today())],
    [casesWords.solved(), times.length],
    [casesWords.best(), times.length > 0 ? minutesAndSeconds(Math.min(...times)) : '–'],
  ] as const;
  return (
    <Page title={t(casesWords.title())} lead={t(casesWords.lead())} game={STUDIO_EDITION.game} width="narrow">
      {hasOwnEdition && <Endless />}
      <dl className={styles.figures}>
        {figures.map(([name, value]) => (
          <div key={name.code}>
            <dt>{t(name)}</dt>
            <dd>{t(value)}</dd>
          </div>
        ))}
      </dl>
      <Calendar book={book} />
      {!hasOwnEdition && <Endless />}
    </Page>
  );
}
