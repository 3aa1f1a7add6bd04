import { best } from '../../../../bots/choose.js';
import type { Seat } from '../../../../core/game.js';
import { at } from '../../../../core/lists.js';
import type { Narrowed } from '../../../../solver/search.js';
import type { Casebook } from '../casebook.js';
import type { Assignment, Detective } from '../detective.js';
import { type Beliefs, beliefsOf } from '../hard/beliefs.js';
import { inquiryOf, type Thoughts } from '../hard/inquiry.js';
import { Questions } from '../hard/questions.js';
import { mediumDetective } from '../medium.js';
import { KeenMinds } from './keen-minds.js';
import { SHARP } from './portrait.js';

const DEALS = 2000;

/** The replay is only a sketch of a rival's mind, so its verdict is softened, and no hunch steers the deals. */
const TRUST = 0.65;

/** In bits: the cost of showing the table that everyone lacks a card of the solution, and the worth of a win. */
const LEAK = 0.4;
const WIN = 5;

/** The chance of winning on getting another turn: if its best guess is right; and if wrong, with or without a suggestion first. */
const LATER = { right: 0.9, wrong: 0.5, wrongAndIdle: 0.4 };

/** A room is this much dearer to show, since asking about it again costs a journey. */
const JOURNEY = 1.5;

/** In bits: about what the others' turns tell of a pack for nothing. */
const GRATIS = 1;

/** A small pack is soon solved by everyone's turns, so the race is won in the pack that is most in doubt. */
function packPrices({ packs }: Casebook, { sample }: Beliefs): number[] {
  const surprise = (chance: number): number => (chance > 0 ? -chance * Math.log2(chance) : 0);
  const doubts = packs.map((cards) => cards.reduce((sum, card) => sum + surprise(at(sample.chances, card)), GRATIS));
  const mean = doubts.reduce((sum, doubt) => sum + doubt) / doubts.length;
  return doubts.map((doubt) => doubt / mean);
}

/** Reads its rivals' walks as well as their words, knows how near each is to winning, and gambles last of all. */
export function expertDetective(assignment: Assignment): Detective {
  const { casebook, random, scene, onBoard, everyoneShows, accuseAfterDisproof } = assignment;
  const medium = mediumDetective(assignment);

  function think(logic: Narrowed): Thoughts {
    const beliefs = beliefsOf(assignment, logic, DEALS, {
      minds: (history, fraction) => new KeenMinds(assignment, history, fraction, SHARP),
      hunches: 0,
      trust: TRUST,
    });
    const waits = scene !== undefined && !accuseAfterDisproof;
    const prices = {
      leak: LEAK,
      packs: packPrices(casebook, beliefs),
      outright: waits ? WIN * (1 - beliefs.survival) : 0,
    };
    return { beliefs, questions: new Questions(casebook, beliefs, everyoneShows, prices) };
  }

  const { thoughts, ...asking } = inquiryOf(assignment, think, () => `${casebook.revision} ${scene?.().round}`);

  /** The chance of winning without a gamble now: by a suggestion that nobody answers, or on a later turn. */
  function byPatience({ beliefs, questions }: Thoughts, inReach: readonly number[]): number {
    const asked = questions.among(questions.shortlist(0), questions.shortlist(1), inReach);
    const outright = Math.max(0, ...asked.map((question) => question.outright));
    const stillRight = Math.max(0, beliefs.chance - outright);
    const stillWrong = 1 - outright - stillRight;
    return (
      outright +
      beliefs.survival *
        (LATER.right * stillRight + (inReach.length > 0 ? LATER.wrong : LATER.wrongAndIdle) * stillWrong)
    );
  }

  /** Lower is better: a card that the asker has seen, else one that others have, else one of the pack that matters least. */
  function tells(asker: Seat, card: number): number {
    const showings = casebook.heard.filter(({ shown }) => shown === card);
    if (showings.some(({ by }) => by === asker)) return 0;
    const pack = casebook.packs.findIndex((cards) => cards.includes(card));
    return (at(casebook.packs, pack).length * (onBoard && pack === 2 ? JOURNEY : 1)) / (1 + showings.length);
  }

  return {
    ...asking,
    show: (asker, held) => best(held, (card) => -tells(asker, card), random) as number,
    accusation() {
      const sure = medium.accusation();
      const inReach = scene ? scene().inReach : [];
      if (sure || inReach === null || (accuseAfterDisproof && inReach.length > 0)) return sure;
      const now = thoughts();
      if (!now || now.beliefs.chance <= byPatience(now, inReach)) return null;
      return { cards: now.beliefs.likeliest, certain: false };
    },
  };
}
