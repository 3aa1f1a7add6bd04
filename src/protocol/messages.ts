/**
 * The private protocol between the page and its own server, which always come from one build.
 *
 * Connect with `io({ transports: ['websocket'] })`. The server says `hello`. Send every request as
 * `emitWithAck('request', request)`; the answer is an `Outcome` of its reply. A connection has at most one table
 * open, and after every reconnection must `open` it again. Each change comes as an `update`, for `applyUpdate` to
 * fold into a `Mirror`. The update that a request causes arrives before its answer.
 */

import type { Level } from '../bots/bot.js';
import type { Viewer } from '../core/game.js';
import type { Outcome } from '../core/refusal.js';
import type { Edition, GameName } from '../edition/edition.js';
import type { SeatMove } from '../games/registries/types.js';
import type { Snapshot } from '../record/snapshot.js';
import type { GuestAct, OrganiserAct, PartyPlan } from './party.js';
import type { Subscription } from './slow.js';
import type { ChatLine, Countdown, DayOfYear, Own, PlayerId, Settings, Summary, TableInfo } from './table.js';

export interface Hello {
  /** The page's own is the content of `<meta name="build">`. If they differ, the page is outdated and reloads. */
  readonly build: string;
  /** Who can open a link: this machine alone, its network (--lan), or anyone (--public-url). */
  readonly reach: 'local' | 'lan' | 'public';
  /** What links to share begin with, likeliest first, with no final slash. Empty if `reach` is `local`. */
  readonly origins: readonly string[];
}

/** A built-in edition, the edition of another table, or the contents of an edition file. */
export type EditionChoice = GameName | { readonly table: string } | { readonly file: unknown };

export interface NewPlayer {
  /** Without one, the table gives the player one that is no card's. */
  readonly name?: string;
  /** Without one, a free piece. */
  readonly piece?: string;
  readonly bot?: Level;
  readonly start?: string | null;
  /** Held in memory until the deal and never stored, so send it again (`edit`) after reconnecting to a lobby. */
  readonly birthday?: DayOfYear | null;
}

/** Keep it: the server has only its hash. A personal link carries `token` in its fragment. */
export interface Ticket {
  readonly player: PlayerId;
  readonly token: string;
}

/** What a mirror holds already, so that only the rest is sent. `haveOf` makes it. */
export interface Have {
  readonly edition: string;
  readonly chat: number;
  readonly views: readonly { readonly viewer: Viewer; readonly seen: number }[];
}

export interface NewTable {
  readonly edition: EditionChoice;
  readonly players: readonly NewPlayer[];
  readonly settings?: Partial<Settings>;
  /** Makes it a party, with no players. The one ticket is the organiser's. */
  readonly party?: PartyPlan;
}

/** Requests that need no open table. */
export type TablelessRequest =
  /**
   * Makes a table, which must then be opened. The first person of `players` is the host, whose id, like the others',
   * is their index here. With no people, as on a TV, the first to join is. `start` deals at once, with no lobby.
   */
  | ({ readonly type: 'create'; readonly start?: boolean; readonly password?: string } & NewTable)
  /** Case, spaces and dashes do not matter. */
  | { readonly type: 'find'; readonly code: string }
  /** Tables that no longer exist are left out of the reply. */
  | {
      readonly type: 'summaries';
      readonly tables: readonly { readonly table: string; readonly tokens: readonly string[] }[];
    }
  /** No tokens: an onlooker or a TV. Several: pass and play. Opening again replaces the tokens. */
  | {
      readonly type: 'open';
      readonly table: string;
      readonly tokens: readonly string[];
      readonly have?: Have;
      readonly bigScreen?: boolean;
    }
  /** Leaves the open table's page. The seats are kept, and shown as absent. */
  | { readonly type: 'close' }
  /** If the table is past `revision`, an update is sent. No answer within a few seconds means: reconnect. */
  | { readonly type: 'beat'; readonly revision: number };

/** Requests about the players and the set-up of the open table. */
export type LobbyRequest =
  /** Takes a seat in the lobby, and adds it to this connection. Join again for another person on the same device. */
  | ({ readonly type: 'join' } & Omit<NewPlayer, 'bot'>)
  /** Host. */
  | { readonly type: 'addBot'; readonly bot: Level; readonly name?: string; readonly piece?: string }
  /** The player or the host, in the lobby. `bot` changes a bot's level. */
  | ({ readonly type: 'edit'; readonly player: PlayerId } & NewPlayer)
  /** The player in the lobby, or the host. Once the cards are dealt the seat stays, and a bot plays it. */
  | { readonly type: 'remove'; readonly player: PlayerId }
  /** Host, in the lobby. Every player, once. */
  | { readonly type: 'order'; readonly players: readonly PlayerId[] }
  /** Host, in the lobby. Pieces that it lacks are replaced; doors and weapon rooms, and another game's rules, reset. */
  | { readonly type: 'edition'; readonly edition: EditionChoice }
  /** Host. `rules` is replaced whole. */
  | { readonly type: 'settings'; readonly settings: Partial<Settings> }
  /** Host. */
  | { readonly type: 'start' }
  /** Host, once the game is over. Deals at once, passing the deal left, or with `lobby` gathers there first. */
  | { readonly type: 'rematch'; readonly lobby?: boolean };

/** Requests of the people seated at the open table. */
export type SeatRequest =
  /** `key` is any text unique to this move. Resend it unchanged until it is answered other than by `unavailable`. */
  | { readonly type: 'move'; readonly key: string; readonly seen: number; readonly move: SeatMove }
  /** "Nobody": passes at once for all of this connection's seats that the question asks. They are never timed. */
  | { readonly type: 'nobody'; readonly key: string; readonly seen: number }
  | { readonly type: 'alwaysPass'; readonly player: PlayerId; readonly on: boolean }
  /** At a slow table: the cards to show unasked, most willingly first. None ends the order. */
  | { readonly type: 'prefer'; readonly player: PlayerId; readonly cards: readonly string[] }
  /** The server's public key for Web Push. */
  | { readonly type: 'pushKey' }
  /** This and the next are for all of this connection's seats. */
  | { readonly type: 'subscribe'; readonly to: Subscription }
  | { readonly type: 'unsubscribe'; readonly endpoint: string }
  /** Holds the bots while a Power's picker is open: for HOLD_MS at most, and until the holder moves. */
  | { readonly type: 'hold'; readonly held: boolean }
  /** One's own seat, or that of anyone absent. */
  | { readonly type: 'handToBot'; readonly player: PlayerId }
  /** Warns whoever has kept the table waiting for PATIENCE_MS. Unless they move in time, a bot takes their seat. */
  | { readonly type: 'hurry' }
  /** For the only person at a table: the bots make no pauses until that person's turn or move. */
  | { readonly type: 'skipAhead' }
  | { readonly type: 'takeBack'; readonly player: PlayerId }
  /** "Let a bot finish for me", for all of this connection's seats. With nobody else playing, skips to the end. */
  | { readonly type: 'finish' }
  /** Host, for an absent person. Revokes their token, tells the table, and gives a new one to send them. */
  | { readonly type: 'reinvite'; readonly player: PlayerId }
  /** Host, who may name themselves in answer to `claimHost`. */
  | { readonly type: 'makeHost'; readonly player: PlayerId }
  /** Takes the role from a host who does not answer within WARNING_MS. */
  | { readonly type: 'claimHost' }
  /** Host. */
  | { readonly type: 'mute'; readonly player: PlayerId; readonly on: boolean }
  | { readonly type: 'chat'; readonly player: PlayerId; readonly text: string }
  /** Private, and sent back by `open`. `base` is the stored notes that these were made from, '' if none. */
  | { readonly type: 'notes'; readonly player: PlayerId; readonly notes: string; readonly base?: string };

/** Requests to a party, whose guests and organiser hold tokens of their own. */
export type PartyRequest =
  | { readonly type: 'attend'; readonly name: string }
  | { readonly type: 'party'; readonly asked: GuestAct | OrganiserAct };

export type Request = TablelessRequest | LobbyRequest | SeatRequest | PartyRequest;

interface Replies {
  create: { readonly table: string; readonly tickets: readonly Ticket[] };
  find: { readonly table: string };
  summaries: readonly Summary[];
  /** For each token in order: its player and their notes, or null if it is wrong or was revoked. */
  open: readonly ({ readonly player: PlayerId; readonly notes: string } | null)[];
  /** Null once saved. If another device has replaced `base`, nothing is saved and these are its notes. */
  notes: string | null;
  join: Ticket;
  attend: Ticket;
  reinvite: Ticket;
  pushKey: string;
  rematch: { readonly table: string };
}

export type Reply<Type extends Request['type']> = Type extends keyof Replies ? Replies[Type] : null;

/** A new value for a field or, with an index, for one item of it. */
export type Change = readonly [field: string, value: unknown, index?: number];

export interface ViewUpdate {
  readonly viewer: Viewer;
  /** The snapshot's events are those after this many moves: all of them if 0. */
  readonly from: number;
  /** Its view is given as changes to the view last sent on this connection. */
  readonly snapshot: Omit<Snapshot, 'view'> & { readonly view: readonly Change[] };
}

/** A card's picture, which `GET /api/pictures/HASH` gives to whoever names the table in TABLE_HEADER. */
export interface PictureLink {
  readonly card: string;
  readonly hash: string;
}

export const TABLE_HEADER = 'x-foulplay-table';

/** A piece of a long request's JSON, so that heartbeats pass between the pieces. The last one gets the answer. */
export interface Part {
  readonly type: 'part';
  /** How much came before this piece, and how long the whole is. */
  readonly at: number;
  readonly of: number;
  readonly text: string;
}

/** An optional field is absent while it is as the connection last heard. */
export interface Update {
  readonly table: string;
  readonly revision: number;
  /** From a server it comes without its pictures, and with links to them. */
  readonly edition?: { readonly id: string; readonly edition: Edition; readonly pictures?: readonly PictureLink[] };
  readonly info?: TableInfo;
  /** Changes to the `PartyInfo` last sent on this connection. */
  readonly party?: readonly Change[];
  /** Shrinks when a player is removed or re-invited. */
  readonly own?: readonly Own[];
  /** New lines; on opening, the latest hundred. */
  readonly chat?: readonly ChatLine[];
  /** One for each own seat, and the public one unless there is exactly one own seat. None in the lobby. */
  readonly views?: readonly ViewUpdate[];
  readonly countdown: Countdown | null;
  /** How long the present decision has been awaited, in milliseconds. */
  readonly waitedMs: number;
}

export interface ServerEvents {
  hello(hello: Hello): void;
  update(update: Update): void;
}

export interface ClientEvents {
  request(request: Request | Part, answer: (outcome: Outcome<unknown>) => void): void;
}
