import { wrap } from 'comlink';
import { useEffect, useState } from 'react';
import type { SeatMove } from '../../../games/registries/types.js';
import type { TableWorker } from '../../transport/table-worker.js';
import { startTableWorker } from '../../transport/workers.js';
import type { OpenGame } from '../game/open-game.js';

/** The expert's move, worked out off the main thread: undefined meanwhile, and null if none is wanted or to be had. */
export function useCounsel({ setup, snapshot }: OpenGame, wanted: boolean): SeatMove | null | undefined {
  const question = wanted && snapshot.options.length > 0 ? JSON.stringify([setup, snapshot]) : null;
  const [last, setLast] = useState<{ readonly question: string; readonly move: SeatMove | null }>();
  useEffect(() => {
    if (question === null) return undefined;
    const worker = startTableWorker();
    const hear = (move: SeatMove | null): void => setLast({ question, move });
    worker.onerror = () => hear(null);
    const asked: Parameters<TableWorker['counsel']> = JSON.parse(question);
    wrap<TableWorker>(worker)
      .counsel(...asked)
      .then(hear, () => hear(null));
    return () => worker.terminate();
  }, [question]);
  if (question === null) return null;
  return last?.question === question ? last.move : undefined;
}
