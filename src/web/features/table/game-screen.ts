import type { ReactNode } from 'react';
import type { Seat } from '../../../core/events.js';
import type { Result } from '../../../core/game.js';
import type { Pack } from '../../../edition/limits.js';
import type { Setup } from '../../../engine/setup.js';
import type { GameEvent, Option, SeatMove, SeenEvent, View } from '../../../games/registries/types.js';
import type { Message, PlayerRef, Value } from '../../../i18n/message.js';
import type { Basics } from '../game/basics.js';
import type { OpenGame } from '../game/open-game.js';
import type { ActingProps, Action } from './actions/action.js';
import type { Destination } from './actions/destinations.js';
import type { Thing } from './board/standing.js';
import type { Headline, Reply } from './news/headline.js';
import type { Secret } from './news/secrets.js';
import type { Held } from './players/Hand.js';
import type { Holding } from './players/SeatStrip.js';

/** All that the table screen asks of a game. It knows only the turns, dice and walking that every game shares. */
export interface GameScreen<GameView extends View = View, Event extends GameEvent = GameEvent>
  extends Basics<GameView>,
    BoardSide<GameView>,
    ActionSide<GameView>,
    NewsSide<GameView, Event>,
    PlayerSide<GameView> {}

/** Written as a method, so that one game's screen counts as a screen of any game. */
type Surface<GameView> = { draw(props: { readonly openGame: OpenGame; readonly view: GameView }): ReactNode }['draw'];

interface BoardSide<GameView> {
  /** What stands in for the board, and shows what goes round the table, if this game is played without one. */
  surface?(setup: Setup): Surface<GameView> | null;
  /** In an order that stays the same from move to move. */
  things(setup: Setup, view: GameView): Thing[];
  /** The room that the viewer should head for, which is ringed. */
  goal?(view: GameView): { readonly room: string; readonly name: Message } | null;
  /** Moves on offer that enter a room without walking. */
  jumps?(setup: Setup, view: GameView, options: readonly Option[]): Destination[];
  /** What the game calls its rooms. */
  roomsTitle(): Message;
  /** What lies in a room, for a listener. */
  contentsOf(setup: Setup, view: GameView, room: string): Value[];
  /** How things stand with a seat, whose piece is at `place`. */
  tellSeat(view: GameView, seat: Seat, said: { who: PlayerRef; piece: Value; place: Message }): Message;
}

interface ActionSide<GameView> {
  /** A button for each is shown while it is on offer. */
  actions(setup: Setup): readonly Action<GameView>[];
  /** The first of these on offer is the usual thing to do. */
  usual(view: GameView): readonly Option['type'][];
  /** Buttons for the answers to a question. */
  Answers(props: ActingProps<GameView>): ReactNode;
  /** The question put to `actor`, if there is one. On a shared device the view is public, and holds no cards. */
  askQuestion(setup: Setup, view: GameView, options: readonly Option[], actor: Seat): Message | null;
  /** What may be done in a turn, when no throw is waiting to be walked. */
  askForTurn(view: GameView, options: readonly Option[]): Message;
  /** What the table is waiting for, unless it is simply someone's turn. */
  tellWait(setup: Setup, view: GameView): Message | null;
  whyNot(setup: Setup, view: GameView, type: Option['type'], seat?: Seat): Message | null;
  /** Changes that are about to come. */
  deadlines?(setup: Setup, view: GameView): Message[];
  /** Anyone can see that ending the turn is all that is left. */
  isSpent?(setup: Setup, view: GameView): boolean;
  /** The move to make unasked against bots alone, since there is nothing to choose. */
  obviousMove?(options: readonly Option[]): SeatMove | undefined;
  /** The numbers of the rules that bear on this moment, or on the picker that is open. */
  rulesNow(view: GameView, picking: Option['type'] | undefined): readonly string[];
  /** The one rule that a newcomer needs for the choice on offer. */
  ruleOfThumb(options: readonly Option[]): Message | null;
  /** The choice on offer is one to make with the notebook open. */
  needsNotebook?(options: readonly Option[]): boolean;
  /** The notebook's rows that say where to walk. */
  readonly packForWalking?: Pack;
  /** What there is to do for a player who is out. */
  pastime(setup: Setup): Message;
}

interface NewsSide<GameView, Event> {
  tellEvent(setup: Setup, event: Event): Message | null;
  /** Those that the log plays down, besides throws and walks. */
  readonly minorEvents: readonly GameEvent['type'][];
  /** A shorter telling, for a recap; null to leave the event out of it. */
  recapOf?(setup: Setup, event: Event): Message | null;
  tellRound(view: GameView): Message;
  /** The number by which the notebook and the review cite a turn. */
  markTurn(count: { turn: number; round: number }): Message;
  headlineOf(setup: Setup, event: Event): Headline | null;
  /** The latest headline is yet to be answered. */
  awaitsAnswer(view: GameView): boolean;
  /** What has gone round the table: for the headline on show, or else in this turn. */
  replies?(setup: Setup, view: GameView, events: readonly SeenEvent[], headline: SeenEvent | undefined): Reply[];
  /** What `me` alone has learned from one of `events`. */
  secretOf(setup: Setup, event: Event, me: Seat, events: readonly SeenEvent[]): Secret | null;
  /** The seat whose own decision an event was, if it is one of this game's own events. */
  deciderOf(event: Event): Seat | null;
}

interface PlayerSide<GameView> {
  hand(setup: Setup, view: GameView): Held[];
  /** A line beside the hand. */
  handText?(setup: Setup, view: GameView): Message | null;
  /** What anyone can see of a seat. */
  holdings(view: GameView, seat: Seat): Holding[];
  /** Every card that was secret, once the game is over. */
  Truth(props: { readonly setup: Setup; readonly view: GameView; readonly result: Result }): ReactNode;
}
