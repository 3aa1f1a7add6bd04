import { useCallback, useEffect, useMemo, useState } from 'react';
import { refuse } from '../../../core/refusal.js';
import type { SeatMove } from '../../../games/registries/types.js';
import { useLinkedGame } from '../../transport/use-linked-game.js';
import type { ScriptedTable } from '../../transport/use-scripted-table.js';
import type { OpenGame } from '../game/open-game.js';
import { isWanted, LEARNER, type Lesson, leadsTo } from './lesson.js';
import { keepProgress, type Progress, resume } from './progress.js';
import { type Coaching, coachingAt } from './script.js';
import { lessonWords } from './words.js';

const PAUSE_MS = 800;
const DWELL_MS = 2200;

export interface OpenLesson extends Coaching {
  /** It offers only the moves that the coach asks for. */
  readonly openGame: OpenGame;
  readOn(): void;
}

/** Leads the learner through a lesson at its table. Null until the table has caught up with them. */
export function useLesson(lesson: Lesson, table: ScriptedTable): OpenLesson | null {
  const game = useLinkedGame(table.link, LEARNER);
  const [progress, setProgress] = useState<Progress | null>(null);
  useEffect(() => void resume(lesson, table).then(setProgress), [lesson, table]);

  const whole = game?.snapshot;
  const seen = whole?.seen ?? 0;
  const coaching = progress && coachingAt(lesson, progress.answers.length, seen);
  const wanted = coaching?.step?.wanted;
  const snapshot = useMemo(
    () => whole && { ...whole, options: wanted ? whole.options.filter((option) => leadsTo(option, wanted)) : [] },
    [whole, wanted],
  );

  const finished = Boolean(whole?.result);
  useEffect(() => {
    if (progress) keepProgress(lesson, progress);
    // Whoever leaves a finished lesson may take it again. A reload does not come this way.
    return finished ? () => keepProgress(lesson, null) : undefined;
  }, [lesson, progress, finished]);

  const watching = coaching?.watching;
  const dwells = whole?.events.some((event) => event.seen === seen && lesson.dwellsOn.includes(event.type));
  useEffect(() => {
    if (!watching) return undefined;
    const timer = setTimeout(() => table.allow(seen + 1), dwells ? DWELL_MS : PAUSE_MS);
    return () => clearTimeout(timer);
  }, [table, watching, seen, dwells]);

  const saveNotes = useCallback((notes: string): void => setProgress((now) => now && { ...now, notes }), []);
  if (!game || !snapshot || !progress || !coaching) return null;

  const answer = (move: SeatMove | null): void =>
    setProgress((now) => now && { ...now, answers: [...now.answers.slice(0, coaching.done), move] });
  const play: OpenGame['play'] = async (move) => {
    if (!wanted || !isWanted(move, wanted))
      return refuse('illegal', lessonWords.notNow({ instruction: coaching.says })).refusal;
    // The table shows a move before it answers, and a reload may come between.
    keepProgress(lesson, { ...progress, answers: [...progress.answers, move] });
    const refusal = await game.play(move);
    if (!refusal) answer(move);
    return refusal;
  };
  const openGame = { setup: game.setup, help: game.help, snapshot, notes: progress.notes, saveNotes, play };
  return { ...coaching, openGame, readOn: () => answer(null) };
}
