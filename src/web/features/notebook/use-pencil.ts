import { useEffect, useRef, useState } from 'react';
import type { OpenGame } from '../game/open-game.js';
import { mergeOwnNotes, NO_OWN_NOTES, type OwnNotes, readOwnNotes, writeOwnNotes } from './own-notes.js';

/** A player's own notes, and the way to change them. */
export interface Pencil {
  readonly own: OwnNotes;
  /** With a team. */
  readonly shared?: boolean;
  write(own: OwnNotes): void;
}

const ECHOES_AWAITED = 200;

/**
 * The page's own copy leads, so a late echo of a save never undoes typing; another device's changes are merged in.
 * Nothing is saved over notes that a newer release wrote, which `outdated` reports.
 */
export function usePencil({ notes, saveNotes, sharesNotes }: OpenGame): Pencil & { readonly outdated: boolean } {
  const [own, setOwnNotes] = useState(() => readOwnNotes(notes) ?? NO_OWN_NOTES);
  const heard = useRef(notes);
  const unechoed = useRef<string[]>([]);
  const outdated = readOwnNotes(notes) === null;

  const write = (next: OwnNotes): void => {
    setOwnNotes(next);
    if (outdated) return;
    const saved = writeOwnNotes(next);
    unechoed.current = [...unechoed.current.slice(-ECHOES_AWAITED), saved];
    saveNotes(saved);
  };

  useEffect(() => {
    if (notes === heard.current) return;
    const [base, theirs] = [readOwnNotes(heard.current), readOwnNotes(notes)];
    heard.current = notes;
    const echo = unechoed.current.indexOf(notes);
    unechoed.current.splice(0, echo + 1);
    if (echo >= 0 || !theirs) return;
    const merged = mergeOwnNotes(base ?? NO_OWN_NOTES, own, theirs);
    if (writeOwnNotes(merged) === writeOwnNotes(theirs)) setOwnNotes(theirs);
    else write(merged);
  });

  return { own, shared: sharesNotes, write, outdated };
}
