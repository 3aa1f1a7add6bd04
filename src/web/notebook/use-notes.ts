import { useMemo } from 'react';
import { notesFromEvents } from '../../analysis/notes-from-events.js';
import type { Notes } from '../../solver/notes.js';
import { viewerOf } from '../table/seats.js';
import type { Sitting } from '../table/sitting.js';

/** The viewer's notes on a game of Clou; null before the deal. Dice and steps leave them the same object. */
export function useNotes({ setup, snapshot }: Sitting): Notes | null {
  const viewer = viewerOf(snapshot.view);
  const json = useMemo(
    () => JSON.stringify(notesFromEvents(setup, viewer, snapshot.events)),
    [setup, viewer, snapshot.events],
  );
  return useMemo(() => JSON.parse(json), [json]);
}
