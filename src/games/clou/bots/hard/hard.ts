import { best } from '../../../../bots/choose.js';
import type { Seat } from '../../../../core/game.js';
import type { Assignment, Detective } from '../detective.js';
import { mediumDetective } from '../medium.js';
import { type Beliefs, beliefsOf } from './beliefs.js';
import { inquiryOf } from './inquiry.js';
import { Questions } from './questions.js';

/** The chance of winning after all, for a seat whose best guess is wrong but who gets another turn. */
const RECOVERY = 0.6;

/** Rivals also learn from each other's turns, so they are nearer to winning than they look. */
const HASTE = 1.3;

/** A gamble is seldom close, so a few deals decide whether it deserves a full look. */
const GLANCE = { deals: 50, atLeast: 0.5 };

/** The chance of winning by accusing now, over the chance by waiting. */
function caseForGambling({ chance, survival }: Beliefs): number {
  return chance / (survival ** HASTE * (chance + RECOVERY * (1 - chance)));
}

/** Reads the rivals' suggestions, asks what tells it most and them least, and accuses early when it must. */
export function hardDetective(assignment: Assignment): Detective {
  const { casebook, random } = assignment;
  const medium = mediumDetective(assignment);

  const { thoughts, ...asking } = inquiryOf(
    assignment,
    (logic) => {
      const beliefs = beliefsOf(assignment, logic);
      return { beliefs, questions: new Questions(casebook, beliefs, assignment.everyoneShows) };
    },
    () => casebook.revision,
  );

  /** On a board the full look is needed anyway, for choosing a room. */
  function mayGamble(): boolean {
    const logic = casebook.logic();
    return (
      logic !== null &&
      (assignment.onBoard || caseForGambling(beliefsOf(assignment, logic, GLANCE.deals)) > GLANCE.atLeast)
    );
  }

  /** Lower is better: a card that the asker has seen, else one that others have, else one of a large pack. */
  function tells(asker: Seat, card: number): number {
    const showings = casebook.heard.filter(({ shown }) => shown === card);
    const pack = casebook.packs.find((cards) => cards.includes(card))?.length ?? 1;
    return showings.some(({ by }) => by === asker) ? 0 : 1 / pack / (1 + showings.length);
  }

  return {
    ...asking,
    show: (asker, held) => best(held, (card) => -tells(asker, card), random) as number,
    accusation() {
      const sure = medium.accusation();
      if (sure || !mayGamble()) return sure;
      const beliefs = thoughts()?.beliefs;
      return beliefs && caseForGambling(beliefs) > 1 ? { cards: beliefs.likeliest, certain: false } : null;
    },
  };
}
