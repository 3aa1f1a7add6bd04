import { useEffect, useRef, useState } from 'react';
import type { OpenGame } from '../game/open-game.js';
import { type Jottings, mergeJottings, NO_JOTTINGS, readJottings, writeJottings } from './jottings.js';

/** Jottings, and the way to change them. */
export interface Pencil {
  readonly jottings: Jottings;
  write(jottings: Jottings): void;
}

const ECHOES_AWAITED = 200;

/**
 * The page's own copy leads, so a late echo of a save never undoes typing; another device's changes are merged in.
 * Nothing is saved over notes that a newer release wrote, which `outdated` reports.
 */
export function useJottings({ notes, saveNotes }: OpenGame): Pencil & { readonly outdated: boolean } {
  const [jottings, setJottings] = useState(() => readJottings(notes) ?? NO_JOTTINGS);
  const heard = useRef(notes);
  const unechoed = useRef<string[]>([]);
  const outdated = readJottings(notes) === null;

  const write = (next: Jottings): void => {
    setJottings(next);
    if (outdated) return;
    const saved = writeJottings(next);
    unechoed.current = [...unechoed.current.slice(-ECHOES_AWAITED), saved];
    saveNotes(saved);
  };

  useEffect(() => {
    if (notes === heard.current) return;
    const [base, theirs] = [readJottings(heard.current), readJottings(notes)];
    heard.current = notes;
    const echo = unechoed.current.indexOf(notes);
    unechoed.current.splice(0, echo + 1);
    if (echo >= 0 || !theirs) return;
    const merged = mergeJottings(base ?? NO_JOTTINGS, jottings, theirs);
    if (writeJottings(merged) === writeJottings(theirs)) setJottings(theirs);
    else write(merged);
  });

  return { jottings, write, outdated };
}
