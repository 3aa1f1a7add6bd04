import type { ReactElement } from 'react';
import { today } from '../../../daily/dates.js';
import { titleOf } from '../../../daily/story.js';
import { t } from '../../../i18n/format.js';
import { sentences } from '../../../i18n/message.js';
import { LinkButton } from '../../ui/Button.js';
import { classes } from '../../ui/classes.js';
import { useStored } from '../../ui/storage.js';
import { casebook, streakOf } from './casebook.js';
import styles from './TodaysCase.module.css';
import { dayInWords, minutesAndSeconds } from './times.js';
import { todayWords } from './words.js';

export function TodaysCase(): ReactElement {
  const [book, day] = [useStored(casebook), today()];
  const [progress, days] = [book[day], streakOf(book, day)];
  const standing = sentences(
    progress?.solvedOn ? todayWords.solved({ time: minutesAndSeconds(progress.seconds) }) : todayWords.pitch(),
    days > 0 && todayWords.streak({ days }),
  );
  return (
    <section className={classes('paper', styles.file)} aria-label={t(todayWords.heading())}>
      <div>
        <p className={styles.date}>
          <b>{t(todayWords.heading())}</b> · {dayInWords(day, { weekday: 'long', day: 'numeric', month: 'short' })}
        </p>
        <h2>{t(titleOf(day))}</h2>
        <p className="soft">{t(standing)}</p>
      </div>
      <LinkButton href={progress?.solvedOn ? '/cases' : '/daily'} variant="primary">
        {t(progress?.solvedOn ? todayWords.more() : progress ? todayWords.goOn() : todayWords.solve())}
      </LinkButton>
    </section>
  );
}
