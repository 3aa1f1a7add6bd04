import { direction, language, locale, setLanguage, showOriginalNames } from '../../../i18n/language.js';
import { languageFor } from '../../../i18n/languages.js';
import { attempt, stored } from '../../ui/storage.js';
import { Store } from '../../ui/store.js';

export interface Choice {
  /** Without it, the browser's setting counts. */
  readonly tag?: string;
  readonly originalNames?: boolean;
}

/** `?lang=` lasts as long as the tab, since our own links do not carry it. A choice from the menu lasts for good. */
const ASKED = 'foulplay.language.v1';

export const chosen = stored<Choice>({
  name: 'language-choice',
  version: 1,
  fallback: {},
  read: (data) => (typeof (data as Choice).tag === 'string' ? (data as Choice) : undefined),
});

/** Changes whenever the page must be drawn afresh. */
export const wording = new Store({ key: '' });

async function speak(tag: string | undefined, originalNames: boolean): Promise<void> {
  await setLanguage(tag ?? navigator.languages.find(languageFor) ?? null);
  showOriginalNames(originalNames);
  // Screen readers choose their accent by the region, which a bare language lacks.
  document.documentElement.lang = language() === 'en' ? locale() : language();
  document.documentElement.dir = direction();
  wording.update({ key: `${language()} ${originalNames}` });
}

/** If the language cannot be fetched, the page speaks English. */
export async function speakAsAsked(): Promise<void> {
  const asked = new URLSearchParams(location.search).get('lang') ?? attempt(() => sessionStorage.getItem(ASKED));
  if (asked) attempt(() => sessionStorage.setItem(ASKED, asked));
  const { tag, originalNames = false } = chosen.get();
  await speak(asked || tag, originalNames).catch(() => speak('en', false));
}

export async function choose(choice: Choice): Promise<void> {
  await speak(choice.tag, choice.originalNames ?? false);
  chosen.set(choice);
  attempt(() => sessionStorage.removeItem(ASKED));
  const address = new URL(location.href);
  address.searchParams.delete('lang');
  history.replaceState(history.state, '', address);
}
