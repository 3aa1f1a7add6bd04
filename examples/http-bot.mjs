// A bot that plays either game over HTTP, at random. Start `foulplay serve`, and then:
//   node examples/http-bot.mjs [clou|cthluedo] [http://127.0.0.1:3000]
import { randomInt, randomUUID } from 'node:crypto';
import { setTimeout as wait } from 'node:timers/promises';

const [game = 'clou', server = 'http://127.0.0.1:3000'] = process.argv.slice(2);
const pick = (items) => items[randomInt(items.length)];

function quit(message) {
  console.error(message);
  process.exit(1);
}

/** Gives null if the game moved on first. Sending a move again is safe, because of its key. */
async function call(path, token, body) {
  const response = await fetch(`${server}/api/tables${path}`, {
    method: body ? 'POST' : 'GET',
    headers: { 'content-type': 'application/json', ...(token && { authorization: `Bearer ${token}` }) },
    body: JSON.stringify(body),
  }).catch(() => quit(`No server answers at ${server}. Start one with "foulplay serve".`));
  const reply = await response.json();
  if (response.ok) return reply;
  if (response.status === 409) return null;
  if (response.status !== 429 && response.status !== 503) quit(reply.error.message);
  await wait(1000 * Number(response.headers.get('retry-after') ?? 1));
  return call(path, token, body);
}

/** Your strategy goes here. This one heads for rooms, and never risks an accusation. */
function choose({ options }, edition) {
  const safe = options.filter(({ type }) => type !== 'accuse');
  const move = safe.find(({ type, room }) => type === 'suggest' || (type === 'move' && room)) ?? pick(safe);
  if (move.type !== 'suggest') return move;
  return { ...move, suspect: pick(edition.suspects).name, weapon: pick(edition.weapons).name };
}

const seats = [{ name: 'Example' }, { name: 'Ada', bot: 'easy' }, { name: 'Bea', bot: 'medium' }];
const { id, tokens } = await call('', null, { edition: game, seats, pace: 0 });
const [token] = tokens;
const { edition, seat } = await call(`/${id}/setup`, token);
console.log(`Watch at ${server}/t/${id}`);

let now = await call(`/${id}`, token);
while (!now.result) {
  const move = now.waiting.includes(seat) && choose(now, edition);
  const made = move && (await call(`/${id}/moves`, token, { key: randomUUID(), seen: now.seen, move }));
  now = made || (await call(`/${id}?after=${now.seen}`, token));
}
console.log(`${seats[now.result.winner]?.name ?? 'Nobody'} won after ${now.seen} moves.`);
