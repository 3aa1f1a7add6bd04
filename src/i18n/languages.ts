export interface LanguageEntry {
  /** In the language itself. */
  readonly name: string;
  /** What `Intl` sets its lists, numbers and dates in, if not its tag. */
  readonly locale?: string;
  readonly rightToLeft?: true;
  /** It puts no space between sentences. */
  readonly unspaced?: true;
  /** What parts the items of a list that has no "and", if not a comma and a space. */
  readonly comma?: string;
}

/** A language is a line here, and a file of the same name in languages/. */
export const LANGUAGES = {
  en: { name: 'English', locale: 'en-GB' },
  de: { name: 'Deutsch' },
  fr: { name: 'Français' },
  es: { name: 'Español' },
  'pt-BR': { name: 'Português (Brasil)' },
  pl: { name: 'Polski' },
  ja: { name: '日本語', unspaced: true, comma: '、' },
  'zh-Hans': { name: '简体中文', unspaced: true, comma: '、' },
  // The digits are those on the board and in a table's code.
  ar: { name: 'العربية', locale: 'ar-u-nu-latn', rightToLeft: true, comma: '، ' },
  // The pseudo-language borrows Greek, which has English's plural forms and none of its letters.
  'en-XA': { name: '', locale: 'el' },
} as const satisfies Record<string, LanguageEntry>;

export type Language = keyof typeof LANGUAGES;

export const LANGUAGE_TAGS = Object.keys(LANGUAGES) as readonly Language[];

/** Ours for a tag such as `de-AT`, in any letter case. */
export function languageFor(tag: string): Language | undefined {
  const wanted = tag.toLowerCase();
  const base = (each: string): string | undefined => each.split(/[-_]/)[0];
  return (
    LANGUAGE_TAGS.find((each) => each.toLowerCase() === wanted) ??
    LANGUAGE_TAGS.find((each) => base(each) === base(wanted))
  );
}
