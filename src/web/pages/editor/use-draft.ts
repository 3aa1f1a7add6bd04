import { useRef, useState } from 'react';
import { stored, useStored } from '../../ui/storage.js';
import { type Draft, EMPTY_DRAFT, readDraft } from './draft.js';

const savedDraft = stored<Draft>({ name: 'edition-draft', version: 1, fallback: EMPTY_DRAFT, read: readDraft });
const MOST_UNDONE = 100;

/** Changes in a row that name the same `run`, such as the letters of a title, are undone together. */
export type Change = (edit: (draft: Draft) => Draft, run?: string) => void;

interface DraftState {
  readonly draft: Draft;
  readonly change: Change;
  /** Null if there is nothing to undo. */
  readonly undo: (() => void) | null;
  /** False if the browser would not store the last change. */
  readonly kept: boolean;
}

export function useDraft(): DraftState {
  const draft = useStored(savedDraft);
  const [past, setPast] = useState<readonly Draft[]>([]);
  const [kept, setKept] = useState(true);
  const lastRun = useRef<string>(undefined);

  const change: Change = (edit, run) => {
    const before = savedDraft.get();
    if (run === undefined || run !== lastRun.current) setPast((drafts) => [...drafts.slice(-MOST_UNDONE), before]);
    lastRun.current = run;
    setKept(savedDraft.set(edit(before)));
  };
  const undo = (): void => {
    lastRun.current = undefined;
    setKept(savedDraft.set(past.at(-1) ?? draft));
    setPast(past.slice(0, -1));
  };
  return { draft, change, undo: past.length > 0 ? undo : null, kept };
}
