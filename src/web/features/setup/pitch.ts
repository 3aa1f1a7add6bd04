import type { Edition } from '../../../edition/edition.js';

/** What the back of the box would say. */
export function pitchOf({ game, victim }: Pick<Edition, 'game' | 'victim'>): string {
  if (game === 'cthluedo')
    return 'Nobody is dead yet. Be first to sacrifice the right rival, the right way, in the right place.';
  return `${victim ?? 'Someone'} has been found dead. Be first to work out who did it, with what, and where.`;
}
