import { useState } from 'react';
import { useStored } from '../../ui/storage.js';
import { currentDesk, type Desk, keepDesk, savedDraft, savedOthers } from './desk.js';
import type { Draft } from './draft.js';
import { type History, historyOf, recorded, redone, undone } from './history.js';

/** Changes in a row that name the same `run` are undone together. */
export type Change = (edit: (draft: Draft) => Draft, run?: string) => void;

export interface DraftState extends Desk {
  readonly change: Change;
  /** False, with nothing changed, if the browser has no room for the result. */
  readonly rearrange: (edit: (desk: Desk) => Desk) => boolean;
  readonly canUndo: boolean;
  readonly canRedo: boolean;
  readonly undo: () => void;
  readonly redo: () => void;
  /** False if the browser would not store the last change. */
  readonly kept: boolean;
}

/** Outlives the screen, so that a visit to a table does not end it. */
let latest: History<Desk> | undefined;

/** Begins again after another tab has made a change, which undoing would otherwise write over. */
function currentHistory(): History<Desk> {
  const desk = currentDesk();
  if (latest?.present.draft !== desk.draft || latest.present.others !== desk.others) latest = historyOf(desk);
  return latest;
}

export function useDraft(): DraftState {
  const desk = { draft: useStored(savedDraft), others: useStored(savedOthers) };
  const [kept, setKept] = useState(true);

  const move = (step: (history: History<Desk>) => History<Desk>): boolean => {
    const before = currentHistory();
    const after = step(before);
    const fitted = keepDesk(after.present);
    // Half a move between the shelf and the desk would lose an edition. Without any storage, there is none to lose.
    if (!fitted && after.present.others !== before.present.others && keepDesk(before.present)) return false;
    latest = after;
    setKept(fitted);
    return true;
  };
  const change: Change = (edit, run) => {
    move((history) => {
      const draft = edit(history.present.draft);
      return draft === history.present.draft ? history : recorded(history, { ...history.present, draft }, run);
    });
  };
  const { past, future } = currentHistory();
  return {
    ...desk,
    change,
    rearrange: (edit) => move((history) => recorded(history, edit(history.present))),
    canUndo: past.length > 0,
    canRedo: future.length > 0,
    undo: () => move(undone),
    redo: () => move(redone),
    kept,
  };
}
