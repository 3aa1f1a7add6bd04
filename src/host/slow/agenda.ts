import type { Message } from '../../i18n/message.js';
import type { Subscription } from '../../protocol/slow.js';
import type { PlayerId } from '../../protocol/table.js';

/** Something to tell one device. */
export interface Notice {
  /** Unique at its table. A later notice of the same name takes its place. */
  readonly name: string;
  readonly due: number;
  /** After this it is no longer worth telling. */
  readonly expires: number;
  readonly player: PlayerId;
  readonly to: Subscription;
  readonly title: string;
  readonly text: Message;
}

/** What a slow table's commit writes besides the table. */
export interface Plans {
  /** When it next needs attention. */
  readonly alarm: number | null;
  /** The names of notices that are no longer true. */
  readonly withdrawn: readonly string[];
  readonly notices: readonly Notice[];
}

/** A row that is one process's until `until`. If that process dies, it falls due again then. */
export interface Claim {
  readonly table: string;
  readonly until: number;
}

export interface NoticeClaim extends Claim {
  readonly notice: Notice;
  /** Counting this one. */
  readonly tries: number;
}

/** The stored alarms and outbox. A claim that a commit has overtaken changes nothing when it is settled. */
export interface Agenda {
  claimAlarms(now: number, until: number, most: number): Promise<Claim[]>;
  /** Sets when it is next due; null is never. */
  settleAlarm(claim: Claim, due: number | null): Promise<void>;
  claimNotices(now: number, until: number, most: number): Promise<NoticeClaim[]>;
  settleNotice(claim: NoticeClaim, due: number | null): Promise<void>;
  /** The value that was first offered under this name, by any process. */
  secret(name: string, offered: string): Promise<string>;
}
