import type { Level } from '../bots/bot.js';
import type { Seat } from '../core/game.js';
import type { Edition, GameName } from '../edition/edition.js';
import type { Rules, Setup } from '../engine/setup.js';
import type { Message } from '../i18n/message.js';

/** How much the notebook may do for a player, from least to most. */
export const HELP_LEVELS = ['paper', 'ticks', 'logic', 'odds'] as const;
export type HelpLevel = (typeof HELP_LEVELS)[number];

/** Names a player for as long as the table and its rematches last, however the seats are ordered. It is no secret. */
export type PlayerId = number;

export interface DayOfYear {
  /** 1 to 12. */
  readonly month: number;
  readonly day: number;
}

/** The host's choices. Those from `help` down may also be changed during play. */
export interface Settings {
  readonly rules: Rules;
  /** Clou: who goes first. Null: the most recent birthday, or lots if nobody gave one. */
  readonly first: PlayerId | null;
  /** Clou: a room, or null for any, for each weapon in the edition's order. Empty scatters them all. */
  readonly weapons: readonly (string | null)[];
  readonly help: HelpLevel;
  /** Multiplies the bots' pauses: 2 is slow, 1 usual, 0.4 quick, 0 none. At most 4. */
  readonly pace: number;
  /** Bots and clocks run with nobody present, and nobody is seen to come or go. */
  readonly slow?: boolean;
  /** Seconds for each decision, from 5 to LONGEST_CLOCK, after which a cautious bot finishes the turn. Null: no clock. */
  readonly turnClock: number | null;
  /** Seconds, from 5 to 3600, after which Cthluedo's three questions pass, if several people play. Null: never. */
  readonly questionTimeout: number | null;
}

export const DEFAULT_SETTINGS: Settings = {
  rules: {},
  first: null,
  weapons: [],
  help: 'ticks',
  pace: 1,
  turnClock: null,
  questionTimeout: 15,
};

export interface PlayerInfo {
  readonly id: PlayerId;
  readonly name: string;
  readonly piece: string;
  /** Null for a person. */
  readonly bot: Level | null;
  /** Clou: the square in front of a door to start on; null for any. */
  readonly start: string | null;
  /** Has given a birthday. Which day is told to nobody. */
  readonly birthday: boolean;
  /** A bot is playing this person's seat until they take it back. */
  readonly standIn: boolean;
  /** Has the table open on some device. Bots always have. */
  readonly present: boolean;
  /** Joined over HTTP. It is never the host. */
  readonly program?: boolean;
  /** The host has barred them from the chat. */
  readonly muted?: boolean;
  /** The host put them out during play. No token holds the seat until it is re-invited. */
  readonly removed?: boolean;
}

/** No id that a server draws has this letter. */
export const LOCAL_MARK = 'l';

export function isLocalTable(id: string): boolean {
  return id.startsWith(LOCAL_MARK);
}

export type Stage = 'lobby' | 'playing' | 'over';

/** `solo` began at once from one device, `lobby` gathered its players first, and `script` was made over HTTP. */
export type TableKind = 'solo' | 'lobby' | 'script';

/** All that is public about a table, apart from its edition and its game. */
export interface TableInfo {
  readonly kind: TableKind;
  readonly stage: Stage;
  /** Null once a rematch has taken the code over, and at a script's table. */
  readonly code: string | null;
  /** Null until a person joins, and at a script's table. Passes on if the host stays away. */
  readonly host: PlayerId | null;
  /** Who has asked for the host's role, which is theirs unless the host answers in time. */
  readonly claimant: PlayerId | null;
  /** In seat order: a player's index is their seat. */
  readonly players: readonly PlayerInfo[];
  readonly settings: Settings;
  /** Bots are finishing the game for everyone. No snapshot comes until it is over or someone takes a seat back. */
  readonly skipping: boolean;
  /** The game was closed with no winner because it reached the limit on moves. Its views are not `revealed`. */
  readonly closed: boolean;
  /** The table is open on a big screen, which makes the sound for everyone. */
  readonly bigScreen?: boolean;
  /** The rematch's table. The same tokens open it, and onlookers should follow too. */
  readonly next: string | null;
}

/** A player whose token this connection has shown. */
export interface Own {
  readonly player: PlayerId;
  readonly seat: Seat;
  readonly alwaysPass: boolean;
  /** A standing order: the cards to show, most willingly first. */
  readonly prefer?: readonly string[];
  /** Has answered at a slow table, and the others have yet to hear it. */
  readonly answered?: boolean;
  /** The endpoints that are told when the table waits for this player. */
  readonly pushTo?: readonly string[];
}

/** A running turn clock, question time-out or warning to hurry. */
export interface Countdown {
  readonly kind: 'turn' | 'question' | 'hurry';
  readonly seats: readonly Seat[];
  readonly totalMs: number;
  /** As the update was sent. */
  readonly leftMs: number;
}

export interface ChatLine {
  /** Counts from 0 at each table. */
  readonly index: number;
  /** Milliseconds since 1970. */
  readonly at: number;
  /** Null for the table's own announcements: "Ann is now the host." */
  readonly from: { readonly player: PlayerId; readonly name: string } | null;
  /** What was typed, or an announcement in English. */
  readonly text: string;
  /** An announcement as data. Some stored ones have only their English. */
  readonly said?: Message;
  /** At a party: the only team that is sent it. */
  readonly team?: Seat;
}

/** A line of "my unfinished games". */
export interface Summary {
  readonly table: string;
  readonly game: GameName;
  readonly title: string;
  readonly stage: Stage;
  readonly kind: TableKind;
  readonly players: readonly string[];
  /** By seat. */
  readonly bots: readonly (Level | null)[];
  /** Those that the tokens hold. */
  readonly seats: readonly Seat[];
  readonly winner: Seat | null;
  /** A bot is playing one of those seats, or played it at the end. */
  readonly helped: boolean;
  /** 0 in the lobby. */
  readonly round: number;
  /** Some token given still holds a seat. */
  readonly seated: boolean;
  readonly yourTurn: boolean;
  /** At a slow table, when the clock of one of those seats runs out. */
  readonly dueAt?: number;
  readonly updatedAt: number;
  readonly next: string | null;
}

/** The game's set-up, which is fixed once the lobby has closed. */
export function setupOf(
  edition: Edition,
  table: { readonly players: readonly Pick<PlayerInfo, 'name' | 'piece' | 'bot'>[]; readonly settings: Settings },
): Setup {
  const seats = table.players.map(({ name, piece, bot }) => (bot ? { name, piece, bot } : { name, piece }));
  return { edition, rules: table.settings.rules, seats };
}
