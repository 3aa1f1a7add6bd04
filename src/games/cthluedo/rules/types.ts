import type { Place } from '../../../board/board.js';
import type { Result, Seat } from '../../../core/game.js';
import type { Dice, DiceMove, EndMove, RollMove, WalkEvent, WalkMove } from '../../../engine/walk-moves.js';
import type { PowerEvent, PowerMove } from './powers/index.js';

/** The pack, in the order that a seeded deal shuffles. Each has a module in `powers/`. */
export const POWERS = [
  'Not Dead',
  'Fold Space',
  'Uncanny Summons',
  'Weird Sight',
  'Mental Exchange',
  'Occult Theft',
  'Indomitable Will',
  'Astral Misalignment',
] as const;
export type Power = (typeof POWERS)[number];

/** The five cards that a seat may hold. */
export const SLOTS = ['who', 'how', 'where', 'weapon', 'power'] as const;
export type Slot = (typeof SLOTS)[number];

export interface CthluedoHouseRules {
  readonly restless?: boolean;
  readonly newQuarry?: boolean;
  readonly impatientGods?: number;
  readonly dawn?: number;
  readonly scrying?: boolean;
  /** The first round in which anyone may chant; 0 for never. */
  readonly chanting?: number;
  readonly revenants?: boolean;
  readonly spoils?: boolean;
}

export const DEFAULT_DAWN = 40;
export const THE_STARS_ARE_RIGHT = { restless: true, newQuarry: true, impatientGods: 15 } as const;
export const THE_WILD_HUNT = { scrying: true, chanting: 7, revenants: true, spoils: true, newQuarry: true } as const;

export type { PowerMove };
export type TakeMove = { readonly by: Seat; readonly type: 'take'; readonly index: number };
export type AttackMove = { readonly by: Seat; readonly type: 'attack'; readonly cultist: string };
export type PassMove = { readonly by: Seat; readonly type: 'pass' };
/** `target` is a location that has cards, or another living cultist. */
export type ScryMove = { readonly by: Seat; readonly type: 'scry'; readonly target: string };
export type ChantMove = { readonly by: Seat; readonly type: 'chant'; readonly cultist: string };
/** Either ends the turn. */
export type RiteMove = ScryMove | ChantMove;

export interface CthluedoDeal {
  readonly by: 'chance';
  readonly type: 'setup';
  readonly who: readonly string[];
  readonly how: readonly string[];
  readonly where: readonly string[];
  readonly powers: readonly Power[];
  readonly weapons: Readonly<Record<string, string>>;
}
export type InitiativeMove = { readonly by: 'chance'; readonly type: 'initiative'; readonly dice: readonly number[] };
export type DecreeMove = { readonly by: 'chance'; readonly type: 'decree'; readonly seat: Seat; readonly who: string };

export type CthluedoSeatMove = RollMove | EndMove | WalkMove | TakeMove | AttackMove | PassMove | PowerMove | RiteMove;
export type CthluedoChanceMove = CthluedoDeal | InitiativeMove | DiceMove | DecreeMove;
export type CthluedoMove = CthluedoSeatMove | CthluedoChanceMove;
export type CthluedoOption = CthluedoSeatMove;

export type CthluedoPhase =
  | 'setup'
  | 'initiative'
  /** Before moving. */
  | 'start'
  /** The dice are in the air. */
  | 'dice'
  | 'move'
  /** A location has been entered by dice, and the turn goes on until `end`. */
  | 'entered'
  | 'over';

/** `asked` is those who have yet to answer. */
export type Question = { readonly asked: readonly Seat[] } & (
  | { readonly kind: 'take'; readonly room: string }
  | { readonly kind: 'negate'; readonly announced: PowerMove }
  | { readonly kind: 'react' }
  /** With `spoils`, the killer gets the victim's Weapon if all pass. */
  | { readonly kind: 'rise'; readonly spoils?: boolean }
);

/** The three questions that go to several seats at once (T9). */
export type SharedQuestion = Exclude<Question['kind'], 'take'>;

export interface Hand {
  readonly who: string;
  readonly how: string;
  readonly where: string;
  readonly weapon: string | null;
  readonly power: Power | null;
}

export interface Player extends Hand {
  /** The body that the seat controls now. */
  readonly cultist: string;
  /** Null while dead. */
  readonly place: Place | null;
  /** With `revenants`: where it was last killed. */
  readonly fellIn?: string;
}

/** If `seat` is still in `room` when its next turn begins, `cultist` is drawn there. */
export interface Chant {
  readonly seat: Seat;
  readonly cultist: string;
  readonly room: string;
}

export type Ending = 'sacrifice' | 'lastAlive' | 'noQuarry' | 'dawn';

export interface CthluedoState {
  readonly phase: CthluedoPhase;
  /** Those still throwing for the first turn. */
  readonly contenders: readonly Seat[];
  readonly first: Seat;
  readonly turn: Seat;
  readonly round: number;
  readonly dice: Dice | null;
  /** For each seat; empty before the deal. */
  readonly players: readonly Player[];
  /** The face-down Weapons of each location of the edition. */
  readonly piles: readonly (readonly string[])[];
  readonly question: Question | null;
  /** The cultist named by an attack whose blow has not yet fallen or lapsed. */
  readonly attacked: string | null;
  readonly chants?: readonly Chant[];
  readonly spent: readonly Power[];
  readonly ending: Ending | null;
  readonly result: Result | null;
}

export interface CthluedoSecrets {
  readonly hands: readonly Hand[];
  readonly piles: readonly (readonly string[])[];
}

export interface CthluedoView {
  readonly game: 'cthluedo';
  /** Null for an onlooker. */
  readonly me: Seat | null;
  readonly phase: CthluedoPhase;
  readonly first: Seat;
  readonly turn: Seat;
  readonly round: number;
  /** The last round. */
  readonly dawn: number;
  /** Which cards a sacrifice must still match, besides the Who. */
  readonly required: { readonly how: boolean; readonly where: boolean };
  readonly dice: Dice | null;
  readonly seats: readonly {
    readonly cultist: string;
    /** Null while dead. */
    readonly place: Place | null;
    readonly hasWeapon: boolean;
    readonly hasPower: boolean;
  }[];
  readonly piles: readonly { readonly room: string; readonly cards: number }[];
  readonly question: Question | null;
  readonly attacked: string | null;
  /** With `chanting`: the unbroken chants, the next to be answered first. */
  readonly chants?: readonly Chant[];
  readonly spent: readonly Power[];
  readonly hand: Hand | null;
  readonly ending: Ending | null;
  /** Everything, once the game is over. */
  readonly revealed: CthluedoSecrets | null;
}

export type CthluedoEvent =
  | WalkEvent
  /** A seat's own cards: at the deal, and whenever a Mental Exchange changes them. */
  | { readonly type: 'drew'; readonly seat: Seat; readonly hand: Hand }
  | { readonly type: 'initiative'; readonly seats: readonly Seat[]; readonly dice: readonly number[] }
  /** Only the taker gets `weapon` and `old`. If `dropped`, its old Weapon went to the end of the pile. */
  | {
      readonly type: 'took';
      readonly seat: Seat;
      readonly room: string;
      readonly index: number;
      readonly dropped: boolean;
      readonly weapon?: string;
      readonly old?: string;
    }
  | { readonly type: 'passed'; readonly seat: Seat; readonly question: 'take' | 'negate' | 'react' | 'rise' }
  | { readonly type: 'attacked'; readonly seat: Seat; readonly cultist: string; readonly room: string }
  | { readonly type: 'lapsed'; readonly seat: Seat; readonly cultist: string }
  /** Unless the kill wins, `weapon` went to the end of the pile, and then the victim's own if `dropped`. */
  | {
      readonly type: 'killed';
      readonly seat: Seat;
      readonly victim: Seat;
      readonly cultist: string;
      readonly weapon: string;
      readonly room: string;
      readonly dropped: boolean;
      readonly wins: boolean;
    }
  | { readonly type: 'announced'; readonly move: PowerMove }
  /** `seat` spent Indomitable Will on `move`. */
  | { readonly type: 'negated'; readonly seat: Seat; readonly move: PowerMove }
  | PowerEvent
  | { readonly type: 'chanted'; readonly seat: Seat; readonly cultist: string; readonly room: string }
  /** `seat`'s chant for `cultist` failed. One that is answered causes `transported`. */
  | { readonly type: 'faltered'; readonly seat: Seat; readonly cultist: string }
  /** Only `seat` gets `who`. */
  | { readonly type: 'decreed'; readonly seat: Seat; readonly who?: string }
  /** From this round on, cultists may chant. */
  | { readonly type: 'moonrise' }
  /** From this round on, a sacrifice need not match that card. */
  | { readonly type: 'relaxed'; readonly slot: 'where' | 'how' }
  | { readonly type: 'ended'; readonly winner: Seat | null; readonly ending: Ending };
