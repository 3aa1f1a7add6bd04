import type { Setup } from '../../../../engine/setup.js';
import { card, list, type Message, sentences } from '../../../../i18n/message.js';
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
import { CardTable } from './cards/CardTable.js';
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
  glyph: 'ask',
  label: clouTableWords.suggest(),
  Picker: SuggestPicker,
  opensUnasked: (view) => view.phase === 'suggest',
};

const ACCUSE: Action<ClouView> = {
  type: 'accuse',
  key: 'A',
  glyph: 'exclaim',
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

function handText({ faceUp, faceDown }: ClouView): Message | null {
  const seen = faceDown.flatMap((lying) => lying.card ?? []);
  if (faceUp.length + seen.length === 0) return null;
  return sentences(
    faceUp.length > 0 && clouTableWords.faceUp({ cards: list(faceUp.map(card)) }),
    seen.length > 0 && clouTableWords.faceDown({ cards: list(seen.map(card)) }),
  );
}

function actions({ edition, rules }: Setup): Action<ClouView>[] {
  const moving = edition.passages.length > 0 ? [ROLL, PASSAGE] : [ROLL];
  return [...(rules.noBoard ? [] : moving), SUGGEST, ACCUSE, END];
}

const screen: GameScreen<ClouView, ClouEvent> = {
  ...basics,
  surface: ({ rules }) => (rules.noBoard ? CardTable : null),
  things,
  jumps,
  roomsTitle: clouTableWords.rooms,
  contentsOf,
  tellSeat: (view, seat, said) => (isOut(view, seat) ? clouTableWords.seatOut(said) : clouTableWords.seat(said)),

  actions,
  usual: () => ['roll', 'suggest', 'passage', 'end'],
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
  pastime: () => clouTableWords.pastime(),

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
  handText: (_, view) => handText(view),
  holdings: (view, seat) =>
    isOut(view, seat)
      ? [{ text: clouTableWords.out() }]
      : [{ text: clouTableWords.cards({ count: view.seats[seat]?.cards ?? 0 }), minor: true }],
  Truth,
};
export default screen;
