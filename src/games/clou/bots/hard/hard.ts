import { best } from '../../../../bots/choose.js';
import type { Seat } from '../../../../core/game.js';
import { at } from '../../../../core/lists.js';
import type { Assignment, Detective, Summons } from '../detective.js';
import { mediumDetective } from '../medium.js';
import { type Beliefs, beliefsOf } from './beliefs.js';
import { type Question, Questions } from './questions.js';

/** The chance of winning after all, for a seat whose best guess is wrong but who gets another turn. */
const RECOVERY = 0.6;

/** Rivals also learn from each other's turns, so they are nearer to winning than they look. */
const HASTE = 1.3;

/** In bits, for each turn that a rival about to win would lose; and how dangerous the least of rivals is taken to be. */
const DELAY = 0.5;
const LEAST_THREAT = 0.1;

/** The most delay that counts, since a room may be out of reach altogether. */
const LONGEST_DELAY = 3;

/** In bits. When no suggestion promises more, the hunches have run ahead of the proof, and logic leads the way. */
const NOTHING = 0.01;

/** In bits: about what a face-down card tells. */
const LOOK = 0.5;

/** A gamble is seldom close, so a few deals decide whether it deserves a full look. */
const GLANCE = { deals: 50, atLeast: 0.5 };

/** The chance of winning by accusing now, over the chance by waiting. */
function caseForGambling({ chance, survival }: Beliefs): number {
  return chance / (survival ** HASTE * (chance + RECOVERY * (1 - chance)));
}

interface Thoughts {
  readonly beliefs: Beliefs;
  readonly questions: Questions;
}

/** Reads the rivals' suggestions, asks what tells it most and them least, and accuses early when it must. */
export function hardDetective(assignment: Assignment): Detective {
  const { casebook, random } = assignment;
  const medium = mediumDetective(assignment);
  const rooms = at(casebook.packs, 2);

  /** Works something out at most once for each state of knowledge. */
  function remembered<T>(work: () => T): () => T {
    let last: { revision: number; value: T } | undefined;
    return () => {
      if (last?.revision !== casebook.revision) last = { revision: casebook.revision, value: work() };
      return last.value;
    };
  }

  const thoughts = remembered((): Thoughts | null => {
    const logic = casebook.logic();
    const beliefs = logic && beliefsOf(assignment, logic);
    return beliefs && { beliefs, questions: new Questions(casebook, beliefs, assignment.everyoneShows) };
  });

  /** On a board the full look is needed anyway, for choosing a room. */
  function mayGamble(): boolean {
    const logic = casebook.logic();
    return (
      logic !== null &&
      (assignment.onBoard || caseForGambling(beliefsOf(assignment, logic, GLANCE.deals)) > GLANCE.atLeast)
    );
  }

  function setback({ sample, threats }: Beliefs, { seat, delays }: Summons): number {
    const bounded = (delay: number): number => Math.max(-LONGEST_DELAY, Math.min(LONGEST_DELAY, delay));
    const turns = rooms.reduce((sum, room, index) => sum + at(sample.chances, room) * bounded(at(delays, index)), 0);
    return DELAY * turns * (LEAST_THREAT + at(threats, seat));
  }

  /** Lower is better: a card that the asker has seen, else one that others have, else one of a large pack. */
  function tells(asker: Seat, card: number): number {
    const showings = casebook.heard.filter(({ shown }) => shown === card);
    const pack = casebook.packs.find((cards) => cards.includes(card))?.length ?? 1;
    return showings.some(({ by }) => by === asker) ? 0 : 1 / pack / (1 + showings.length);
  }

  return {
    suggest(room, summonses = []) {
      const now = thoughts();
      if (!now) return medium.suggest(room);
      const { beliefs, questions } = now;
      const bonuses = new Map(summonses.map((summons) => [summons.suspect, setback(beliefs, summons)]));
      const suspects = new Set([...questions.shortlist(0), ...bonuses.keys()]);
      const fresh = questions
        .among([...suspects], questions.shortlist(1), room === undefined ? questions.shortlist(2) : [room])
        .filter(({ cards }) => !casebook.hasSuggested(cards));
      const worth = ({ cards, worth }: Question): number => worth + (bonuses.get(cards[0]) ?? 0);
      return best(fresh, worth, random)?.cards ?? medium.suggest(room);
    },
    show: (asker, held) => best(held, (card) => -tells(asker, card), random) as number,
    accusation() {
      const sure = medium.accusation();
      if (sure || !mayGamble()) return sure;
      const beliefs = thoughts()?.beliefs;
      return beliefs && caseForGambling(beliefs) > 1 ? { cards: beliefs.likeliest, certain: false } : null;
    },
    roomValues: remembered(() => {
      const questions = thoughts()?.questions;
      if (!questions) return medium.roomValues();
      const [suspects, weapons] = [questions.shortlist(0), questions.shortlist(1)];
      const visits = casebook.worthVisiting();
      const worths = rooms.map(
        (room) =>
          Math.max(0, ...questions.among(suspects, weapons, [room]).map(({ gain }) => gain)) +
          (visits.includes(room) ? LOOK : 0),
      );
      const most = Math.max(...worths);
      return most > NOTHING ? worths.map((worth) => worth / most) : medium.roomValues();
    }),
  };
}
