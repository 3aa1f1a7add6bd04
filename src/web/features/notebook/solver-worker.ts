import { expose } from 'comlink';
import { advise } from '../../../solver/advice.js';
import { certainties } from '../../../solver/certainties.js';
import { findConflict } from '../../../solver/conflict.js';
import { explain } from '../../../solver/explain.js';
import type { Notes, Place } from '../../../solver/notes.js';
import { LIKELIEST, solve } from '../../../solver/solve.js';

const ANSWERERS = {
  certainties,
  solve: (notes: Notes) => solve(notes, { likeliest: LIKELIEST }),
  advise,
  findConflict,
  explain,
};

export type Question =
  | { readonly ask: 'certainties' | 'solve' | 'advise' | 'findConflict'; readonly notes: Notes }
  | { readonly ask: 'explain'; readonly notes: Notes; readonly card: string; readonly owner: Place };

export type AnswerTo<Ask extends Question['ask']> = ReturnType<(typeof ANSWERERS)[Ask]>;

function answer(question: Question): AnswerTo<Question['ask']> {
  return question.ask === 'explain'
    ? explain(question.notes, question.card, question.owner)
    : ANSWERERS[question.ask](question.notes);
}

export type Solver = typeof answer;

expose(answer);
