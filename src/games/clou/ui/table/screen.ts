import type { Setup } from '../../../../engine/setup.js';
import { optionsOf } from '../../../../web/features/game/options.js';
import type { Action } from '../../../../web/features/table/actions/action.js';
import { END, ROLL } from '../../../../web/features/table/actions/action.js';
import type { GameScreen } from '../../../../web/features/table/game-screen.js';
import type { Held } from '../../../../web/features/table/players/Hand.js';
import type { ClouEvent, ClouView } from '../../rules/types.js';
import { whyNot } from '../../rules/why-not.js';
import { tellEvent } from '../../rules/wording.js';
import { Answers } from './Answers.js';
import basics, { isOut } from './basics.js';
import { contentsOf, jumps, things } from './board.js';
import { deciderOf, headlineOf, recapOf, replies, secretOf } from './news.js';
import { AccusePicker, SuggestPicker } from './Pickers.js';
import { askForTurn, askQuestion, obviousMove, ruleOfThumb, rulesNow, tellWait } from './prompts.js';
import { Truth } from './Truth.js';
import { clouTableWords } from './words.js';

const PASSAGE: Action = {
  type: 'passage',
  key: 'P',
  label: clouTableWords.passage(),
  meaning: clouTableWords.passageKey(),
};

const SUGGEST: Action<ClouView> = {
  type: 'suggest',
  key: 'S',
  label: clouTableWords.suggest(),
  Picker: SuggestPicker,
  opensUnasked: (view) => view.phase === 'suggest',
};

const ACCUSE: Action<ClouView> = {
  type: 'accuse',
  key: 'A',
  label: clouTableWords.accuse(),
  Picker: AccusePicker,
};

function hand({ edition }: Setup, view: ClouView): Held[] {
  const { suspects, weapons, rooms } = edition;
  const inOrder = [...suspects, ...weapons, ...rooms].filter(({ name }) => view.hand.includes(name));
  const truth = view.phase === 'over' ? [] : (view.solution ?? []);
  return [
    ...inOrder.map(({ name }) => ({ face: name })),
    ...truth.map((face) => ({ face, note: clouTableWords.solution(), met: true })),
  ];
}

const screen: GameScreen<ClouView, ClouEvent> = {
  ...basics,
  things,
  jumps,
  roomsTitle: clouTableWords.rooms,
  contentsOf,
  tellSeat: (view, seat, said) => (isOut(view, seat) ? clouTableWords.seatOut(said) : clouTableWords.seat(said)),

  actions: ({ edition }) => [ROLL, ...(edition.passages.length > 0 ? [PASSAGE] : []), SUGGEST, ACCUSE, END],
  usual: ['roll', 'suggest', 'passage', 'end'],
  Answers,
  askQuestion,
  askForTurn,
  tellWait,
  whyNot,
  obviousMove,
  rulesNow,
  ruleOfThumb,
  needsNotebook: (options) => optionsOf(options, 'show').length > 1,
  packForWalking: 'rooms',
  pastime: clouTableWords.pastime,

  tellEvent,
  recapOf,
  minorEvents: ['dealt'],
  tellRound: ({ round }) => clouTableWords.round({ round: Math.max(1, round) }),
  markTurn: clouTableWords.turn,
  headlineOf,
  awaitsAnswer: (view) => view.phase === 'show',
  replies,
  secretOf,
  deciderOf,

  hand,
  holdings: (view, seat) =>
    isOut(view, seat)
      ? [{ text: clouTableWords.out() }]
      : [{ text: clouTableWords.cards({ count: view.seats[seat]?.cards ?? 0 }), minor: true }],
  Truth,
};
export default screen;
