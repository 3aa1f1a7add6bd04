import { type PictureLink, TABLE_HEADER } from '../../protocol/messages.js';
import type { Mirror } from '../../protocol/mirror.js';
import { withPictures } from '../../protocol/pictures.js';
import { pause } from '../ui/store.js';

/** New pictures redraw the whole table, so they are shown in batches. */
const BATCH_MS = 4_000;
const RETRY_MS = 5_000;

/** As `data:` URIs, by hash. */
const fetched = new Map<string, string>();

function uriOf(blob: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = reject;
    reader.readAsDataURL(blob);
  });
}

async function fetchPicture(table: string, hash: string, signal: AbortSignal): Promise<void> {
  const response = await fetch(`/api/pictures/${hash}`, {
    headers: { [TABLE_HEADER]: table },
    priority: 'low',
    signal,
  });
  if (response.ok) fetched.set(hash, await uriOf(await response.blob()));
}

/** The mirror with the pictures that have come. The other cards show their emblems. */
export function illustrated(mirror: Mirror): Mirror {
  const come = new Map(mirror.pictures?.map(({ card, hash }) => [card, fetched.get(hash)]));
  return come.size === 0 ? mirror : { ...mirror, edition: withPictures(mirror.edition, ({ name }) => come.get(name)) };
}

/** One at a time, which leaves a slow link free for the game and for the rest of the page. */
export async function fetchPictures(
  table: string,
  links: readonly PictureLink[],
  signal: AbortSignal,
  show: () => void,
): Promise<void> {
  const wanted = links.map(({ hash }) => hash).filter((hash) => !fetched.has(hash));
  let shownAt = Date.now();
  for (let hash = wanted.shift(); hash; hash = wanted.shift()) {
    await fetchPicture(table, hash, signal).catch(() => {});
    if (signal.aborted) return;
    if (!fetched.has(hash)) {
      wanted.push(hash);
      await pause(RETRY_MS);
    } else if (wanted.length === 0 || Date.now() - shownAt >= BATCH_MS) {
      shownAt = Date.now();
      show();
    }
  }
}
