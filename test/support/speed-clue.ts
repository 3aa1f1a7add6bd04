// A referee for the Speed Clue contest, written from its protocol alone. Any disqualification throws.
import { once } from 'node:events';
import { type AddressInfo, createServer, type Socket } from 'node:net';
import { setImmediate } from 'node:timers/promises';
import { onTestFinished } from 'vitest';
import { pick, type Random, shuffled } from '../../src/core/random.js';

const PACKS = ['Gr Mu Pe Pl Sc Wh', 'Ca Kn Pi Re Ro Wr', 'Ba Bi Co Di Ha Ki Li Lo St'].map((pack) => pack.split(' '));
const TRIPLE = PACKS.map((pack) => `(${pack.join('|')})`).join(' ');

export interface Line {
  id: string;
  socket: Socket;
  /** Writes each piece by itself, and gives the reply. */
  ask(...pieces: string[]): Promise<string>;
}

export async function listen() {
  const server = createServer({ noDelay: true }).listen(0, '127.0.0.1');
  onTestFinished(() => void server.close());
  await once(server, 'listening');
  async function admit(): Promise<Line> {
    const [socket] = await once(server, 'connection');
    onTestFinished(() => void socket.destroy());
    const replies = socket.setEncoding('ascii')[Symbol.asyncIterator]();
    async function ask(...pieces: string[]) {
      for (const piece of pieces) {
        await new Promise((written) => socket.write(piece, written));
        await setImmediate();
      }
      return (await replies.next()).value;
    }
    return { id: expectReply(await ask(), /^(\S+) alive$/)[0], socket, ask };
  }
  return { port: (server.address() as AddressInfo).port, admit };
}

function expectReply(reply: string, pattern: RegExp): string[] {
  const match = pattern.exec(reply);
  if (!match) throw new Error(`Disqualified for replying ${JSON.stringify(reply)}`);
  return match.slice(1);
}

/** Plays one game, with each request cut into pieces by `cut`, and gives the winning seat. */
export async function refereeGame(lines: Line[], random: Random, cut = (request: string) => [request]) {
  const solution = PACKS.map((pack) => pick(pack, random));
  const rest = shuffled(
    PACKS.flat().filter((card) => !solution.includes(card)),
    random,
  );
  const hands = lines.map((_, seat) => rest.filter((_, index) => index % lines.length === seat));
  const seen = hands.map((hand) => new Set(hand));
  const said = new Set<string>();
  const playing = new Set(lines.keys());
  const ask = async (seat: number, request: string, reply: RegExp) =>
    expectReply(await lines[seat].ask(...cut(request)), reply);
  const tellAll = (request: (seat: number) => string) =>
    Promise.all(lines.map((_, seat) => ask(seat, request(seat), /^ok$/)));

  await tellAll((seat) => `reset ${lines.length} ${seat} ${hands[seat].join(' ')}`);
  for (let by = 0; playing.size > 1; by = (by + 1) % lines.length) {
    if (!playing.has(by)) continue;
    const cards = await ask(by, 'suggest', new RegExp(`^suggest ${TRIPLE}$`));
    const suggestion = `${by} ${cards.join(' ')}`;
    if (said.has(suggestion)) throw new Error(`Disqualified for repeating ${suggestion}`);
    said.add(suggestion);
    const others = lines.slice(1).map((_, step) => (by + 1 + step) % lines.length);
    const shower = others.find((seat) => cards.some((card) => hands[seat].includes(card)));
    const held = cards.filter((card) => hands[shower ?? -1]?.includes(card));
    const [shown] =
      held.length > 1 ? await ask(shower, `disprove ${suggestion}`, new RegExp(`^show (${held.join('|')})$`)) : held;
    if (shown) seen[by].add(shown);
    await tellAll(
      (seat) => `suggestion ${suggestion} ${shower ?? '-'}${shown && [by, shower].includes(seat) ? ` ${shown}` : ''}`,
    );
    const accused = (await ask(by, 'accuse', new RegExp(`^(?:-|accuse ${TRIPLE})$`))).filter(Boolean);
    if (accused.some((card) => seen[by].has(card)))
      throw new Error('Disqualified for accusing with a card that it has seen');
    if (accused.length === 0 && !shown && !cards.some((card) => seen[by].has(card)))
      throw new Error('Disqualified for missing an accusation');
    if (accused.length === 0) continue;
    const right = accused.join() === solution.join();
    await tellAll(() => `accusation ${by} ${accused.join(' ')} ${right ? '+' : '-'}`);
    if (right) return by;
    playing.delete(by);
  }
  return [...playing][0];
}
