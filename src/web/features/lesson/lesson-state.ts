import { accept, type Outcome, orThrow, refuse } from '../../../core/refusal.js';
import type { Move, SeatMove, SeenEvent } from '../../../games/registries/types.js';
import { type Position, startPosition } from '../../../record/position.js';
import { eventsFor, type Snapshot, snapshotFor } from '../../../record/snapshot.js';
import { isWanted, LEARNER, type Lesson, type LessonStep, leadsTo } from './lesson.js';

export interface LessonState {
  readonly lesson: Lesson;
  readonly position: Position;
  readonly events: readonly SeenEvent[];
  /** How many steps the learner has done. */
  readonly done: number;
  /** The others' moves that must come before the next step. */
  readonly queue: readonly Move[];
}

/** Plays a move, and then those of chance that head the queue: nobody waits for the dice. */
function play(state: LessonState, move: Move, queue: readonly Move[]): LessonState {
  const position = orThrow(state.position.play(move));
  const played = { ...state, position, events: [...state.events, ...eventsFor(position, LEARNER)], queue };
  return queue[0]?.by === 'chance' ? playQueued(played) : played;
}

export function playQueued(state: LessonState): LessonState {
  const [next, ...rest] = state.queue;
  return next ? play(state, next, rest) : state;
}

export function beginLesson(lesson: Lesson): LessonState {
  return playQueued({ lesson, position: startPosition(lesson.setup), events: [], done: 0, queue: lesson.opening });
}

/** The step that waits for the learner, if any does. */
export function openStep({ lesson, done, queue }: LessonState): LessonStep | undefined {
  return queue.length > 0 ? undefined : lesson.steps[done];
}

export function coachSays(state: LessonState): string {
  const last = state.lesson.steps[state.done - 1];
  if (last && state.queue.length > 0) return last.meanwhile ?? last.say;
  return openStep(state)?.say ?? state.lesson.farewell;
}

export function readOn(state: LessonState): LessonState {
  const step = openStep(state);
  return step && !step.wanted ? { ...state, done: state.done + 1, queue: step.after ?? [] } : state;
}

export function answer(state: LessonState, move: SeatMove): Outcome<LessonState> {
  const step = openStep(state);
  if (!step?.wanted || !isWanted(move, step.wanted)) {
    return refuse('illegal', `In a real game you could. For now: ${coachSays(state)}`);
  }
  return accept(play({ ...state, done: state.done + 1 }, move, step.after ?? []));
}

/** The learner's snapshot, with only the options that the lesson asks for. */
export function lessonSnapshot(state: LessonState): Snapshot {
  const snapshot = snapshotFor(state.position, LEARNER, state.events);
  const wanted = openStep(state)?.wanted;
  return { ...snapshot, options: wanted ? snapshot.options.filter((option) => leadsTo(option, wanted)) : [] };
}
