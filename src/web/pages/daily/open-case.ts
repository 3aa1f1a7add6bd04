import { accept, type Outcome } from '../../../core/refusal.js';
import type { Case } from '../../../daily/setter/case.js';
import { BUILT_IN } from '../../../edition/built-in.js';
import type { Card, Edition } from '../../../edition/edition.js';
import { DEFAULT_GAME } from '../../../games/registries/edition-styles.js';
import type { Message } from '../../../i18n/message.js';
import { unpack } from '../../ui/packed.js';

/** The studio, where every case but an own edition's takes place. */
export const STUDIO_EDITION: Edition = BUILT_IN[DEFAULT_GAME];

/** A case with all that the page shows around it. */
export interface OpenCase {
  readonly puzzle: Case;
  readonly edition: Edition;
  /** Under which its progress is kept. */
  readonly key: string;
  /** Its address, to share. */
  readonly path: string;
  readonly title: Message;
  /** Its day, or its grade. */
  readonly subtitle: string;
  readonly opening: Message;
}

/** A card or a witness, with its picture. */
export function pictured({ edition }: OpenCase, name: string): Card {
  const cards = [edition, STUDIO_EDITION].flatMap(({ suspects, weapons, rooms }) => [
    ...suspects,
    ...weapons,
    ...rooms,
  ]);
  return cards.find((card) => card.name === name) ?? { name, icon: 'magnifying-glass', colour: '#66707a' };
}

/** The reader is fetched only for a link that holds an edition. */
export async function editionIn(packed: string | null): Promise<Outcome<Edition>> {
  if (packed === null) return accept(STUDIO_EDITION);
  const text = unpack(packed);
  return text.ok ? (await import('../../../edition/read.js')).readEdition(text.value) : text;
}

export function withEdition(path: string, packed: string | null): string {
  return packed === null ? path : `${path}#edition=${packed}`;
}

export function newCasePath(grade: number, packed: string | null): string {
  return withEdition(`/case/${grade}/${Math.random().toString(36).slice(2, 10)}`, packed);
}
