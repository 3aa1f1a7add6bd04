import { useMemo } from 'react';
import type { Notes } from '../../../../solver/notes.js';
import type { OpenGame } from '../../../../web/features/game/open-game.js';
import { viewerOf } from '../../../../web/features/game/seats.js';
import { notesFromEvents } from '../../analysis/notes-from-events.js';

/** The viewer's notes on a game of Clou; null before the deal. Dice and steps leave them the same object. */
export function useNotes({ setup, snapshot }: OpenGame): Notes | null {
  const viewer = viewerOf(snapshot.view);
  const json = useMemo(
    () => JSON.stringify(notesFromEvents(setup, viewer, snapshot.events)),
    [setup, viewer, snapshot.events],
  );
  return useMemo(() => JSON.parse(json), [json]);
}
