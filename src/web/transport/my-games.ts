import type { GameSummary } from '../../adapters/local/library.js';
import { accept, type Refusal } from '../../core/refusal.js';
import { isGameName } from '../../games/registries/traits.js';
import { LIMITS } from '../../protocol/limits.js';
import { isLocalTable } from '../../protocol/table.js';
import { navigate } from '../ui/navigation.js';
import { stored } from '../ui/storage.js';
import { askLibrary } from './local.js';
import { dropTokens, keepTokens, markDismissed, markOver, myTables, tokensFor } from './my-tables.js';
import { tablePath } from './personal-link.js';
import { askServer } from './server.js';
import { tableTransport, tokensAt } from './tables.js';
import { askOnce } from './transport.js';

export interface MyGame extends GameSummary {
  /** The server has deleted it, and only its result is left. */
  readonly expired?: boolean;
}

function isMyGame(data: unknown): data is MyGame {
  const { table, game, title, updatedAt, players, seats, bots } = Object(data) as Partial<MyGame>;
  const hasLists = [players, seats, bots].every(Array.isArray);
  return (
    typeof table === 'string' &&
    typeof title === 'string' &&
    isGameName(String(game)) &&
    hasLists &&
    Number.isFinite(updatedAt)
  );
}

/** Each game as it was last heard of, latest first, so that the list shows at once and with no network. */
export const myGames = stored<readonly MyGame[]>({
  name: 'games',
  version: 1,
  fallback: [],
  read: (data) => (Array.isArray(data) ? data.filter(isMyGame) : undefined),
});

function replaceGames(outdated: (game: MyGame) => boolean, news: readonly MyGame[]): void {
  const kept = myGames.get().filter((game) => !outdated(game));
  myGames.set([...kept, ...news].sort((a, b) => b.updatedAt - a.updatedAt));
}

/** Follows each finished table to its rematch, which may have begun while this browser was away. */
export async function refreshHostedGames(): Promise<Refusal | null> {
  const known = myTables.get().filter(({ table, dismissed }) => !dismissed && !isLocalTable(table));
  const tables = [...known.filter(({ over }) => !over), ...known.filter(({ over }) => over)]
    .slice(0, LIMITS.summaries)
    .map(({ table, tokens }) => ({ table, tokens }));
  if (tables.length === 0) return null;
  const answer = await askServer({ type: 'summaries', tables });
  if (!answer.ok) return answer.refusal;
  const seated = answer.value.filter((game) => game.seated);
  const wasAsked = (game: MyGame): boolean => tables.some(({ table }) => table === game.table);
  const expired = myGames
    .get()
    .filter(
      (game) => wasAsked(game) && game.stage === 'over' && !answer.value.some(({ table }) => table === game.table),
    );
  replaceGames(wasAsked, [...seated, ...expired.map((game) => ({ ...game, expired: true }))]);
  for (const { table } of tables)
    if (!seated.some((game) => game.table === table && game.stage !== 'over')) markOver(table);
  let followed = false;
  for (const { table, next } of answer.value) {
    if (!next || tokensFor(next).length > 0) continue;
    keepTokens(next, tokensFor(table));
    followed = tokensFor(next).length > 0;
  }
  return followed ? refreshHostedGames() : null;
}

export async function refreshLocalGames(): Promise<Refusal | null> {
  const games = await askLibrary(async (library) => accept(await library.summaries(myGames.get())));
  if (!games.ok) return games.refusal;
  replaceGames(({ table }) => isLocalTable(table), games.value);
  return null;
}

/** A hosted game is other people's too, so it only leaves the list, until its link is next opened. */
export async function deleteGame(table: string): Promise<Refusal | null> {
  if (isLocalTable(table)) {
    const deleted = await askLibrary(async (library) => accept(await library.delete(table)));
    if (!deleted.ok) return deleted.refusal;
    dropTokens(table, tokensFor(table));
  } else markDismissed(table, true);
  replaceGames((game) => game.table === table, []);
  return null;
}

export async function goToRematch(table: string): Promise<Refusal | null> {
  const tokens = await tokensAt(table);
  const answer = await askOnce(tableTransport(table), { type: 'rematch' }, { type: 'open', table, tokens });
  if (!answer.ok) return answer.refusal;
  keepTokens(answer.value.table, tokens);
  navigate(tablePath(answer.value.table));
  return null;
}
