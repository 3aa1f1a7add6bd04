import type { Seat } from '../../../core/events.js';
import type { GameEvent } from '../../registries/types.js';
import type { Asking, Triple } from '../rules/types.js';

export interface Answer {
  readonly seat: Seat;
  readonly kind: 'cannot' | 'choosing' | 'shows';
  /** How many answers came in the same move before it, so that they can appear one by one. */
  readonly beat: number;
  /** Only the asker and the shower know it. */
  readonly card?: string;
}

/** A suggestion, with its answers so far in the order asked. */
export interface Question {
  /** Its place among the game's suggestions, from 0. */
  readonly index: number;
  readonly by: Seat;
  readonly cards: Triple;
  readonly answers: Answer[];
}

function answersIn({ passed, disprover }: Asking): Answer[] {
  const answers = passed.map((seat, beat): Answer => ({ seat, kind: 'cannot', beat }));
  return disprover === null ? answers : [...answers, { seat: disprover, kind: 'choosing', beat: passed.length }];
}

export function questionsOf(events: readonly GameEvent[]): Question[] {
  const questions: Question[] = [];
  for (const event of events) {
    const answers = questions[questions.length - 1]?.answers ?? [];
    if (event.type === 'suggested') {
      questions.push({ index: questions.length, by: event.seat, cards: event.cards, answers: answersIn(event) });
    } else if (event.type === 'askedOn') answers.push(...answersIn(event));
    else if (event.type === 'showed')
      answers.splice(-1, 1, { seat: event.seat, kind: 'shows', beat: 0, card: event.card });
  }
  return questions;
}

export function isUnanswered({ answers }: Question): boolean {
  return answers.every(({ kind }) => kind === 'cannot');
}
