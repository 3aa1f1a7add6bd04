import { language, locale, setLanguage } from '../../i18n/language.js';
import { attempt } from '../ui/storage.js';

const KEY = 'foulplay.language.v1';

/** `?lang=` is remembered for as long as the tab is open, since our own links do not carry it. */
export function chooseLanguage(): void {
  const asked = new URLSearchParams(location.search).get('lang');
  setLanguage(asked ?? attempt(() => sessionStorage.getItem(KEY)) ?? null);
  if (asked !== null) attempt(() => sessionStorage.setItem(KEY, language()));
  // Screen readers choose their accent by the region, which a bare language lacks.
  document.documentElement.lang = locale().startsWith(language()) ? locale() : language();
}
