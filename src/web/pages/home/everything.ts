import type { Saved } from '../../../adapters/memory/saved-table.js';
import { accept, type Outcome, type Refusal, refuse } from '../../../core/refusal.js';
import { isFields } from '../../../formats/values.js';
import type { Message } from '../../../i18n/message.js';
import { askLibrary } from '../../transport/local.js';
import type { MyGame } from '../../transport/my-games.js';
import { download, fileName, stamp } from '../../ui/files.js';
import { readFile } from '../../ui/read-file.js';
import { attempt, keepText, keptTexts } from '../../ui/storage.js';
import { gamesWords } from './games-words.js';

const KIND = 'foulplay-export';
const FORMAT = 1;
const MOST_BYTES = 128 * 2 ** 20;
/** These are of use only where they were stored. */
const LEFT_BEHIND = /^foulplay\.(password|reloaded)\./;

/** All that a browser keeps. People hold on to these files, so every release must read them. */
export interface Everything {
  readonly kind: typeof KIND;
  readonly format: number;
  /** Each key of ours in `localStorage`, with its text. */
  readonly storage: Readonly<Record<string, string>>;
  readonly games: Saved;
}

function isCarried([key]: readonly [string, unknown]): boolean {
  return key.startsWith('foulplay.') && !LEFT_BEHIND.test(key);
}

async function save(title: string, storage: Everything['storage'], only?: string): Promise<Refusal | null> {
  const games = await askLibrary(async (library) => accept(await library.export(only)));
  if (!games.ok) return games.refusal;
  const everything: Everything = { kind: KIND, format: FORMAT, storage, games: games.value };
  download(fileName(title, 'json'), JSON.stringify(everything), 'application/json');
  return null;
}

export function exportEverything(): Promise<Refusal | null> {
  return save(`foulplay ${stamp(Date.now())}`, Object.fromEntries([...keptTexts()].filter(isCarried)));
}

/** An unfinished game, to go on with in another browser. */
export function exportGame({ table, title, updatedAt }: MyGame): Promise<Refusal | null> {
  return save(`${title} ${stamp(updatedAt)} unfinished`, {}, table);
}

function parse(text: string): Outcome<Everything> {
  const data: unknown = attempt(() => JSON.parse(text));
  if (isFields(data) && Array.isArray(data.moves)) return refuse('malformed', gamesWords.isRecord());
  if (!isFields(data) || data.kind !== KIND) return refuse('malformed', gamesWords.notAnExport());
  if (Number(data.format) > FORMAT) return refuse('malformed', gamesWords.newerExport());
  const { storage, games } = data;
  const hasTexts = isFields(storage) && Object.values(storage).every((value) => typeof value === 'string');
  const hasGames = isFields(games) && Array.isArray(games.tables) && Array.isArray(games.editions);
  return hasTexts && hasGames ? accept(data as unknown as Everything) : refuse('malformed', gamesWords.notAnExport());
}

export function readEverything(file: Blob): Promise<Outcome<Everything>> {
  return readFile(file, MOST_BYTES, parse);
}

function identityOf(item: unknown): string {
  return JSON.stringify(isFields(item) && 'table' in item ? [item.table, item.player] : item);
}

/** Lists, such as those of seats and of editions, are joined. Anything else is undefined: only one can stay. */
function joined(ours: string, theirs: string): string | undefined {
  const [here, there]: unknown[] = [ours, theirs].map((text) => attempt(() => JSON.parse(text)));
  if (!Array.isArray(here) || !Array.isArray(there)) return undefined;
  const known = new Set(here.map(identityOf));
  return JSON.stringify([...here, ...there.filter((item) => !known.has(identityOf(item)))]);
}

export function wouldReplace({ storage }: Everything): boolean {
  const kept = keptTexts();
  return Object.entries(storage)
    .filter(isCarried)
    .some(([key, theirs]) => {
      const ours = kept.get(key) ?? theirs;
      return ours !== theirs && joined(ours, theirs) === undefined;
    });
}

/** Games come first, since they can be refused, and then nothing has changed. */
export async function importEverything({ storage, games }: Everything): Promise<Outcome<Message>> {
  const count = await askLibrary((library) => library.import(games));
  if (!count.ok) return count;
  const kept = keptTexts();
  const written = Object.entries(storage)
    .filter(isCarried)
    .map(([key, theirs]) => keepText(key, joined(kept.get(key) ?? '', theirs) ?? theirs));
  return written.every(Boolean)
    ? accept(gamesWords.imported({ count: count.value }))
    : refuse('unavailable', gamesWords.partlyImported());
}
