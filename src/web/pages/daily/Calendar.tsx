import { type ReactElement, useState } from 'react';
import { Link } from 'wouter';
import { range } from '../../../core/lists.js';
import { type Day, dayOf, daysAfter, today } from '../../../daily/dates.js';
import { t } from '../../../i18n/format.js';
import type { Casebook } from '../../features/daily/casebook.js';
import { dayInWords, minutesAndSeconds } from '../../features/daily/times.js';
import { Button } from '../../ui/Button.js';
import { Glyph } from '../../ui/Glyph.js';
import styles from './Calendar.module.css';
import { casesWords } from './words.js';

/** Weeks begin on Monday, as the grades do. */
export function Calendar({ book }: { readonly book: Casebook }): ReactElement {
  const [monthsAgo, setMonthsAgo] = useState(0);
  const now = today();
  const [year = 0, month = 0] = now.split('-').map(Number);
  const first = dayOf(year, month - monthsAgo, 1);
  const monday = daysAfter(first, -((new Date(first).getUTCDay() + 6) % 7));
  const days = range(42).map((index) => daysAfter(monday, index));
  function cell(day: Day): ReactElement {
    const number = day < first ? '' : dayInWords(day, { day: 'numeric' });
    if (day < first || day > now) return <span key={day}>{number}</span>;
    const [progress, name] = [book[day], dayInWords(day)];
    const time = progress?.solvedOn && minutesAndSeconds(progress.seconds);
    const unsolved = progress ? casesWords.dayBegun({ day: name }) : name;
    return (
      <Link
        key={day}
        href={`/daily/${day}`}
        aria-label={t(time ? casesWords.daySolved({ day: name, time }) : unsolved)}
        aria-current={day === now && 'date'}
        data-solved={time}
      >
        {number}
        <small>{time ?? (progress && '…')}</small>
      </Link>
    );
  }
  return (
    <section className="panel" aria-labelledby="month">
      <div className={styles.head}>
        <Button variant="quiet" aria-label={t(casesWords.earlier())} onClick={() => setMonthsAgo(monthsAgo + 1)}>
          <Glyph name="left" />
        </Button>
        <h2 id="month" aria-live="polite">
          {dayInWords(first, { month: 'long', year: 'numeric' })}
        </h2>
        <Button
          variant="quiet"
          aria-label={t(casesWords.later())}
          aria-disabled={monthsAgo === 0}
          onClick={() => setMonthsAgo(Math.max(0, monthsAgo - 1))}
        >
          <Glyph name="right" />
        </Button>
      </div>
      <div className={styles.month}>
        {days.slice(0, 7).map((day) => (
          <b key={day} aria-hidden="true">
            {dayInWords(day, { weekday: 'narrow' })}
          </b>
        ))}
        {days.filter((day) => day < dayOf(year, month - monthsAgo + 1, 1)).map(cell)}
      </div>
    </section>
  );
}
