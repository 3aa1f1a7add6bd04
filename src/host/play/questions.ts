import { POWERS, type Power } from '../../games/cthluedo/rules/types.js';
import type { View } from '../../games/registries/types.js';

/** Cthluedo's three questions that go to several seats at once (T9). */
export type SharedQuestion = 'negate' | 'react' | 'rise';

const ANSWERS: Readonly<Record<SharedQuestion, readonly Power[]>> = {
  negate: ['Indomitable Will'],
  rise: ['Not Dead'],
  react: POWERS.filter((power) => power !== 'Indomitable Will' && power !== 'Not Dead'),
};

export function sharedQuestion(view: View): SharedQuestion | null {
  const kind = view.game === 'cthluedo' ? view.question?.kind : undefined;
  return kind === undefined || kind === 'take' ? null : kind;
}

/** Everyone can see that nobody has an answer to the open question. */
export function isUnanswerable(view: View): boolean {
  const question = sharedQuestion(view);
  if (question === null || view.game !== 'cthluedo') return false;
  return ANSWERS[question].every((power) => view.spent.includes(power));
}

/** The table waits for a reply rather than for a step of someone's turn, so that haste or delay would be a tell. */
export function awaitsReply(view: View): boolean {
  return view.phase === 'show' || sharedQuestion(view) !== null;
}
