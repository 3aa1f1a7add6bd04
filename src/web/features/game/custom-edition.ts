import type { Edition } from '../../../edition/edition.js';
import { navigate } from '../../ui/navigation.js';
import { stored } from '../../ui/storage.js';

function looksLikeEdition(data: unknown): data is Edition {
  const { format, title, board, suspects, weapons, rooms, passages } = Object(data) as Partial<Edition>;
  const texts = typeof title === 'string' && typeof board === 'string';
  return format === 1 && texts && [suspects, weapons, rooms, passages].every(Array.isArray);
}

/** The last edition of one's own that was brought to a table. The server checks it in full. */
export const customEdition = stored<Edition | null>({
  name: 'custom-edition',
  version: 1,
  fallback: null,
  read: (data) => (looksLikeEdition(data) ? data : undefined),
});

/** Opens the set-up screen with this edition. */
export function playEdition(edition: Edition, options?: { readonly replace?: boolean }): void {
  customEdition.set(edition);
  navigate('/play/custom', options);
}
