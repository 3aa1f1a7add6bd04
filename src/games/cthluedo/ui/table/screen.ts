import type { Setup } from '../../../../engine/setup.js';
import { namePiece } from '../../../../web/features/game/seats.js';
import type { Action } from '../../../../web/features/table/actions/action.js';
import { END, ROLL } from '../../../../web/features/table/actions/action.js';
import type { Thing } from '../../../../web/features/table/board/standing.js';
import type { GameScreen } from '../../../../web/features/table/game-screen.js';
import { powersAnswering } from '../../rules/aims.js';
import type { CthluedoEvent, CthluedoView } from '../../rules/types.js';
import { whyNot } from '../../rules/why-not.js';
import { tellEvent } from '../../rules/wording.js';
import { slotWords } from '../../rules/words.js';
import { Answers } from './Answers.js';
import basics from './basics.js';
import { chantsOf, deadlinesOf } from './deadlines.js';
import { handText, heldCards, holdings, tellSeat } from './holdings.js';
import { deciderOf, headlineOf, secretOf } from './news.js';
import { AttackPicker, PowerPicker } from './Pickers.js';
import { askForTurn, askQuestion, ruleOfThumb, rulesNow, tellWait, usualMoves } from './prompts.js';
import { ChantPicker, ScryPicker } from './RitePickers.js';
import { isSpent } from './spent-turn.js';
import { Truth } from './Truth.js';
import { cthluedoTableWords, riteWords } from './words.js';

const ATTACK: Action<CthluedoView> = {
  type: 'attack',
  key: 'A',
  label: cthluedoTableWords.attack(),
  Picker: AttackPicker,
};

const SCRY: Action<CthluedoView> = { type: 'scry', key: 'S', label: riteWords.scry(), Picker: ScryPicker };
const CHANT: Action<CthluedoView> = { type: 'chant', key: 'C', label: riteWords.chant(), Picker: ChantPicker };

const ANSWERS = [...powersAnswering('negate'), ...powersAnswering('rise')];

const POWER: Action<CthluedoView> = {
  type: 'power',
  key: 'P',
  label: slotWords.power(),
  meaning: cthluedoTableWords.powerKey(),
  Picker: PowerPicker,
  holdsBots: true,
  // A Power that only answers a question is offered among the answers.
  outlastsOffer: ({ hand }) => hand?.power != null && !ANSWERS.includes(hand.power),
};

function things(setup: Setup, view: CthluedoView): Thing[] {
  const piles = view.piles.filter(({ cards }) => cards > 0);
  return [
    ...piles.map(({ room, cards: count }): Thing => {
      return { name: room, kind: 'pile', count, place: { room }, title: cthluedoTableWords.pile({ count }) };
    }),
    ...view.seats.map(({ cultist: name, place }, seat): Thing => {
      const isCalled = view.chants?.some(({ cultist }) => cultist === name) ?? false;
      const marks = { sought: name === view.hand?.who, threatened: name === view.attacked || isCalled };
      return { name, kind: 'piece', place, title: namePiece(setup, name, seat), ...marks };
    }),
  ];
}

const screen: GameScreen<CthluedoView, CthluedoEvent> = {
  ...basics,
  things,
  goal: ({ hand, required }) =>
    hand && required.where ? { room: hand.where, name: cthluedoTableWords.yourWhere() } : null,
  roomsTitle: cthluedoTableWords.locations,
  contentsOf: (_, { piles }, room) => [
    cthluedoTableWords.cards({ count: piles.find((pile) => pile.room === room)?.cards ?? 0 }),
  ],
  tellSeat,

  actions: ({ rules }) => [
    ROLL,
    ATTACK,
    ...(rules.scrying ? [SCRY] : []),
    ...(rules.chanting ? [CHANT] : []),
    POWER,
    END,
  ],
  usual: usualMoves,
  Answers,
  askQuestion,
  askForTurn,
  tellWait,
  whyNot,
  deadlines: (setup, view) => [...chantsOf(setup, view), ...deadlinesOf(setup.rules, view)],
  isSpent,
  rulesNow,
  ruleOfThumb,
  pastime: ({ rules }) => (rules.revenants ? cthluedoTableWords.willRise() : cthluedoTableWords.pastime()),

  tellEvent,
  minorEvents: ['passed', 'initiative'],
  tellRound: ({ round, dawn }) => cthluedoTableWords.roundOf({ round: Math.max(1, round), dawn }),
  markTurn: cthluedoTableWords.round,
  headlineOf,
  awaitsAnswer: ({ question }) => question !== null && question.kind !== 'take',
  secretOf,
  deciderOf,

  hand: heldCards,
  handText,
  holdings,
  Truth,
};
export default screen;
