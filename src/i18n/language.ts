/** Each language, with the locale that `Intl` sets its lists, numbers and dates in. */
const LOCALES = {
  en: 'en-GB',
  // The pseudo-language borrows Greek, which has English's plural forms and none of its letters.
  'en-XA': 'el',
} as const;

export type Language = keyof typeof LOCALES;

let current: Language = 'en';

/** The language of this page or worker. A server's stays English. */
export function language(): Language {
  return current;
}

/** A tag that we have no words for gives English. */
export function setLanguage(tag: string | null): void {
  const known = Object.keys(LOCALES) as Language[];
  current = known.find((each) => each.toLowerCase() === tag?.toLowerCase()) ?? 'en';
}

export function locale(of: Language = current): string {
  return LOCALES[of];
}
