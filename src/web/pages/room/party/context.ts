import { createContext, use } from 'react';
import { player } from '../../../../engine/players.js';
import { card, list, type Value } from '../../../../i18n/message.js';
import type { Mirror } from '../../../../protocol/mirror.js';
import type { Answer, GuestAct, GuestId, GuestInfo, OrganiserAct, PartyInfo } from '../../../../protocol/party.js';
import { setupOf } from '../../../../protocol/table.js';
import type { OpenTable } from '../../../transport/table-context.js';

/** The open party. At one of a tournament's tables, `hall` is not the table that is on the screen. */
export interface OpenParty {
  readonly hall: OpenTable;
  readonly party: PartyInfo;
  /** Without those who were removed. */
  readonly guests: readonly GuestInfo[];
  readonly me: GuestInfo | undefined;
  readonly bigScreen: boolean;
  /** When the round ends, by `Date.now`. */
  readonly bellAt: number | null;
  nameOf(guest: GuestId | null | undefined): string;
  /** Shows why if it is refused. True if it was granted. */
  ask(asked: GuestAct | OrganiserAct): Promise<boolean>;
}

export const PartyContext = createContext<OpenParty | null>(null);

export function useParty(): OpenParty {
  const party = use(PartyContext);
  if (!party) throw new Error('No party is open');
  return party;
}

export function tellAnswer({ edition, info }: Mirror, answer: Answer): Value {
  const parts = answer.map((part) => (typeof part === 'string' ? card(part) : player(setupOf(edition, info), part)));
  return list(parts, 'commas');
}
