import type { Refusal } from '../../core/refusal.js';
import type { NewTable } from '../../protocol/messages.js';
import { isLocalTable, type Settings } from '../../protocol/table.js';
import type { GameRecord } from '../../record/record.js';
import { navigate } from '../ui/navigation.js';
import { inPageTransport } from './in-page.js';
import { askLibrary, localHost } from './local.js';
import { keepTokens } from './my-tables.js';
import { createWithPassword } from './password.js';
import { tablePath } from './personal-link.js';
import { serverAnswers } from './server.js';
import { tokensAt } from './tables.js';
import { askOnce } from './transport.js';

function goTo(table: string, bigScreen = false): null {
  // Safari otherwise clears a site that has not been opened for seven days.
  if (isLocalTable(table)) navigator.storage?.persist?.().catch(() => {});
  navigate(tablePath(table, bigScreen));
  return null;
}

async function belongsHere({ edition }: NewTable, bigScreen: boolean): Promise<boolean> {
  if (typeof edition === 'object' && 'table' in edition) return isLocalTable(edition.table);
  return !bigScreen && !(await serverAnswers());
}

/** Makes a table and goes to it: on the server or, with none in reach, in this browser. Null once that is done. */
export async function goToNewTable(
  table: NewTable & { readonly start?: boolean },
  bigScreen = false,
): Promise<Refusal | null> {
  const request = { type: 'create', ...table } as const;
  const local = await belongsHere(table, bigScreen);
  const answer = await (local ? askOnce(inPageTransport(localHost), request) : createWithPassword(request));
  if (!answer.ok) return answer.refusal;
  const tokens = answer.value.tickets.map(({ token }) => token);
  keepTokens(answer.value.table, tokens);
  return goTo(answer.value.table, bigScreen);
}

/** Plays on, in this browser, from where a record stops. Seats with no `bot` are played here; with no moves it is dealt afresh. */
export async function goToLocalGame(record: GameRecord, settings: Partial<Settings> = {}): Promise<Refusal | null> {
  const made = await askLibrary((library) => library.begin(record, settings));
  if (!made.ok) return made.refusal;
  // Without them the table would open for an onlooker first, and then as if the device had been passed.
  await tokensAt(made.value);
  return goTo(made.value);
}
