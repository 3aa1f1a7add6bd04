import { stored } from '../../ui/storage.js';
import { type Draft, EMPTY_DRAFT, isBlank, readDraft } from './draft.js';

/** The edition that is open, and the others that this browser keeps, the latest first. */
export interface Desk {
  readonly draft: Draft;
  readonly others: readonly Draft[];
}

export const savedDraft = stored<Draft>({ name: 'edition-draft', version: 1, fallback: EMPTY_DRAFT, read: readDraft });
export const savedOthers = stored<readonly Draft[]>({
  name: 'editions',
  version: 1,
  fallback: [],
  read: (data) => (Array.isArray(data) ? data.flatMap((each) => readDraft(each) ?? []) : undefined),
});

export function currentDesk(): Desk {
  return { draft: savedDraft.get(), others: savedOthers.get() };
}

/** False if the browser had no room. */
export function keepDesk({ draft, others }: Desk): boolean {
  if (others === savedOthers.get()) return savedDraft.set(draft);
  // Either may need the room that the other gives up.
  const fitted = savedOthers.set(others);
  return savedDraft.set(draft) && (fitted || savedOthers.set(others));
}

/** Opens another edition, and shelves the one that was open. */
export function withOpen({ draft, others }: Desk, next: Draft): Desk {
  const text = JSON.stringify(next);
  const kept = [draft, ...others].filter((each) => !isBlank(each) && JSON.stringify(each) !== text);
  return { draft: next, others: kept };
}
