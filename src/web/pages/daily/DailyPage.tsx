import { type ReactElement, useMemo, useState } from 'react';
import { useParams } from 'wouter';
import { daysAfter, readDay, today } from '../../../daily/dates.js';
import { dailyCase } from '../../../daily/setter/case.js';
import { openingOf, titleOf } from '../../../daily/story.js';
import { dayInWords } from '../../features/daily/times.js';
import { CannotOpen, CaseScreen } from './CaseScreen.js';
import { STUDIO_EDITION } from './open-case.js';
import { caseWords } from './words.js';

export default function DailyPage(): ReactElement {
  // Midnight must not take away the case in hand.
  const [openedOn] = useState(today);
  const day = readDay(useParams().day ?? openedOn);
  const puzzle = useMemo(() => day && dailyCase(day), [day]);
  if (!day || !puzzle) return <CannotOpen reason={caseWords.noDay()} />;
  // A friend further east may already have sent tomorrow's.
  if (day > daysAfter(openedOn, 1)) return <CannotOpen reason={caseWords.notYet({ day: dayInWords(day) })} />;
  const about = { title: titleOf(day), subtitle: dayInWords(day), opening: openingOf(day) };
  return <CaseScreen open={{ puzzle, edition: STUDIO_EDITION, key: day, path: `/daily/${day}`, ...about }} />;
}
