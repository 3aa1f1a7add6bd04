import type { Day } from '../../../daily/dates.js';
import { locale } from '../../../i18n/language.js';

export function dayInWords(day: Day, parts: Intl.DateTimeFormatOptions = { dateStyle: 'full' }): string {
  return new Date(day).toLocaleDateString(locale(), { ...parts, timeZone: 'UTC' });
}

export function minutesAndSeconds(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(Math.floor(seconds % 60)).padStart(2, '0')}`;
}
