import { LANGUAGES, type Language, type LanguageEntry, languageFor } from './languages.js';
import { TRANSLATIONS } from './translations/index.generated.js';

export type { Language };

const loaded = new Map<Language, Readonly<Record<string, string>>>();
let current: Language = 'en';
let withOriginals = false;

/** The language of this page or worker. A server's stays English. */
export function language(): Language {
  return current;
}

/** Fetches a language's words. A tag that we have no words for gives English. */
export async function loadLanguage(tag: string | null): Promise<Language> {
  const found = languageFor(tag ?? '') ?? 'en';
  const words = await TRANSLATIONS[found]?.();
  if (words) loaded.set(found, words.default);
  return found;
}

export async function setLanguage(tag: string | null): Promise<void> {
  current = await loadLanguage(tag);
}

export function translation(code: string, tongue: Language): string | undefined {
  return loaded.get(tongue)?.[code];
}

/** Whether a translated card's name is followed by its English one, for a table that mixes languages. */
export function showOriginalNames(wanted: boolean): void {
  withOriginals = wanted;
}

export function showsOriginalNames(): boolean {
  return withOriginals;
}

export function about(of: Language = current): LanguageEntry {
  return LANGUAGES[of];
}

export function locale(of: Language = current): string {
  return about(of).locale ?? of;
}

export function direction(): 'ltr' | 'rtl' {
  return about().rightToLeft ? 'rtl' : 'ltr';
}
