import { orThrow } from '../src/core/refusal.js';
import { TABLE_HEADER } from '../src/protocol/messages.js';
import { socketTransport } from '../src/web/transport/socket.js';
import { askOnce } from '../src/web/transport/transport.js';
import { Client } from '../test/support/clients.js';
import { photoEdition } from '../test/support/photo-edition.js';
import { startServer } from '../test/support/server.js';
import { residentMegabytes } from './server/tables.js';
import { figure, heading, target } from './support.js';

const GUESTS = 100;
const RUNS = 3;
const ALLOWED_MB = 300;

async function download(url: string, table: string): Promise<number> {
  const response = await fetch(url, { headers: { [TABLE_HEADER]: table } });
  if (!response.ok || !response.body) throw new Error(`${url} gave ${response.status}.`);
  let bytes = 0;
  for await (const chunk of response.body) bytes += chunk.length;
  return bytes;
}

/** All the guests arrive at once and fetch every picture, and then all fetch the whole edition, as a review does. */
async function party(file: unknown): Promise<{ idle: number; peak: number; opening: number; pictures: number }> {
  const server = await startServer();
  const guests: Client[] = [];
  const idle = residentMegabytes(server.pid());
  let peak = idle;
  const measure = (): number => (peak = Math.max(peak, residentMegabytes(server.pid())));
  const sampling = setInterval(measure, 100);
  try {
    const transport = socketTransport(server.url, () => {});
    const { table } = orThrow(await askOnce(transport, { type: 'create', edition: { file }, players: [] }));
    while (guests.length < GUESTS) guests.push(new Client(server.url));
    let pictures = 0;
    await Promise.all(
      guests.map(async (guest) => {
        await guest.open(table);
        for (const { hash } of guest.mirror?.pictures ?? []) {
          const bytes = await download(`${server.url}/api/pictures/${hash}`, table);
          pictures += bytes / GUESTS;
        }
      }),
    );
    await Promise.all(guests.map(() => download(`${server.url}/api/tables/${table}/setup`, table)));
    return { idle, peak: measure(), opening: JSON.stringify(guests[0]?.mirror).length, pictures };
  } finally {
    clearInterval(sampling);
    for (const guest of guests) guest.close();
    await server.stop();
  }
}

heading(`${GUESTS} guests at once on a 5 MB edition (loopback, SQLite, ${RUNS} fresh servers)`);
const edition = await photoEdition(4.95);
const runs = [];
while (runs.length < RUNS) runs.push(await party(edition));
const peaks = runs.map(({ peak }) => peak);
figure('Pictures fetched by each guest', runs[0].pictures / 2 ** 20, 'MB');
figure('What a guest needs before the table opens', runs[0].opening / 1024, 'KB');
figure('Resident memory, idle', runs[0].idle, 'MB');
figure('Peak resident memory, lowest run', Math.min(...peaks), 'MB');
target('Peak resident memory, highest run', Math.max(...peaks), 'MB', { atMost: ALLOWED_MB });
