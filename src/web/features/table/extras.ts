import type { ReactNode } from 'react';
import type { Seat } from '../../../core/events.js';
import type { Pack } from '../../../edition/limits.js';

/** A tab beside the notebook and the log. */
export interface ExtraPanel {
  readonly label: string;
  /** How many things in it are unread. */
  readonly unread?: number;
  /** Mounted only while its tab is open. */
  readonly content: ReactNode;
}

/** What the owner of a table screen adds to it. The screen itself knows nothing of who referees the game. */
export interface TableExtras {
  /** In the top bar, after the title: the table's code, say. Keep it short, for a phone. */
  readonly header?: ReactNode;
  /** Controls for the table's menu, which is a dialog. */
  readonly menu?: (close: () => void) => ReactNode;
  readonly panels?: readonly ExtraPanel[];
  /** Beside a seat's name: away, bot, a clock. */
  readonly seatBadge?: (seat: Seat) => ReactNode;
  /** Above the action area: a coach, a lost connection, a seat to hand to a bot. */
  readonly notice?: ReactNode;
  /** Shown instead of the action area, if given. */
  readonly actions?: ReactNode;
  /** After the action area's own buttons: "Show my cards" on a shared device. */
  readonly extraActions?: ReactNode;
  /** Offered to a player who is out or dead: "Let a bot finish for me". */
  readonly idleActions?: ReactNode;
  /** Under the reveal: rematch, review, home. */
  readonly endingActions?: ReactNode;
  /** What a coach says now. It is announced after the events that it speaks of, in place of the prompt. */
  readonly coaching?: string;
  /** Brings the notebook forward, open at this pack. */
  readonly notebookAt?: Pack;
  /** Ends a turn in which nothing is left to do. Not for a shared device, whose holder may have a card to read. */
  readonly endsSpentTurns?: boolean;
  /** Nobody else here is a person, so nobody can read anything into how soon this seat moves. */
  readonly againstBots?: boolean;
  /** Lets the bots play without a pause until it is this seat's turn. */
  readonly onHurry?: () => void;
  /** Bots are playing the game out, unseen. */
  readonly skipping?: boolean;
  /** For a TV: larger type, and no controls that need a hand. */
  readonly bigScreen?: boolean;
}
