import { best } from '../../../../bots/choose.js';
import { at } from '../../../../core/lists.js';
import type { Narrowed } from '../../../../solver/search.js';
import type { Assignment, Detective, Summons } from '../detective.js';
import { mediumDetective } from '../medium.js';
import type { Beliefs } from './beliefs.js';
import type { Question, Questions } from './questions.js';

/** In bits, for each turn that a rival about to win would lose; and how dangerous the least of rivals is taken to be. */
const DELAY = 0.5;
const LEAST_THREAT = 0.1;

/** The most delay that counts, since a room may be out of reach altogether. */
const LONGEST_DELAY = 3;

/** In bits. When no suggestion promises more, the hunches have run ahead of the proof, and logic leads the way. */
const NOTHING = 0.01;

/** In bits: about what a face-down card tells. */
const LOOK = 0.5;

export interface Thoughts {
  readonly beliefs: Beliefs;
  readonly questions: Questions;
}

export interface Inquiry extends Pick<Detective, 'suggest' | 'roomValues'> {
  /** Null where logic has failed. */
  thoughts(): Thoughts | null;
}

/** Chooses rooms and suggestions by what `think` makes of the case. It thinks again only once `moment` has changed. */
export function inquiryOf(
  assignment: Assignment,
  think: (logic: Narrowed) => Thoughts,
  moment: () => number | string,
): Inquiry {
  const { casebook, random } = assignment;
  const medium = mediumDetective(assignment);
  const rooms = at(casebook.packs, 2);

  function remembered<T>(work: () => T): () => T {
    let last: { moment: number | string; value: T } | undefined;
    return () => {
      if (last?.moment !== moment()) last = { moment: moment(), value: work() };
      return last.value;
    };
  }

  const thoughts = remembered(() => {
    const logic = casebook.logic();
    return logic && think(logic);
  });

  function setback({ sample, threats }: Beliefs, { seat, delays }: Summons): number {
    const bounded = (delay: number): number => Math.max(-LONGEST_DELAY, Math.min(LONGEST_DELAY, delay));
    const turns = rooms.reduce((sum, room, index) => sum + at(sample.chances, room) * bounded(at(delays, index)), 0);
    return DELAY * turns * (LEAST_THREAT + at(threats, seat));
  }

  return {
    thoughts,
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
