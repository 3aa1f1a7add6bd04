import { useLayoutEffect } from 'react';
import type { Edition } from '../../../edition/edition.js';
import { retellingOf } from '../../../games/registries/retellings.js';
import { retell } from '../../../i18n/retelling.js';

/** Has the whole page speak as suits an edition, from this very render until the page is left. */
export function useRetelling(edition: Edition | undefined): void {
  const retelling = retellingOf(edition);
  retell(retelling);
  useLayoutEffect(() => {
    retell(retelling);
    return () => retell(null);
  }, [retelling]);
}
