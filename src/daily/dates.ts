/** A day of the calendar, as 2027-01-04. `new Date` reads that as midnight in UTC, so we keep to UTC from there. */
export type Day = string;

export function dayOf(year: number, month: number, day: number): Day {
  return new Date(Date.UTC(year, month - 1, day)).toISOString().slice(0, 10);
}

/** By this device's own clock. */
export function today(): Day {
  const now = new Date();
  return dayOf(now.getFullYear(), now.getMonth() + 1, now.getDate());
}

export function daysAfter(day: Day, days: number): Day {
  const date = new Date(day);
  return dayOf(date.getUTCFullYear(), date.getUTCMonth() + 1, date.getUTCDate() + days);
}

/** Any spelling that puts the year first. Null for the others, which can mean two days, and for a day that never was. */
export function readDay(text: string): Day | null {
  const [, year, month = '', day = ''] = /^([1-9]\d{3})[-/.](\d\d?)[-/.](\d\d?)$/.exec(text.trim()) ?? [];
  const written = `${year}-${month.padStart(2, '0')}-${day.padStart(2, '0')}`;
  return year && dayOf(Number(year), Number(month), Number(day)) === written ? written : null;
}
