import { randomUUID } from 'node:crypto';
import { io } from 'socket.io-client';
import { orThrow } from '../../src/core/refusal.js';
import type { Hello } from '../../src/protocol/messages.js';
import { applyUpdate, haveOf, type Mirror } from '../../src/protocol/mirror.js';

/** Spares a server that has said it is unavailable. No test depends on how long it is. */
const RETRY_MS = 200;

/** One request to the HTTP API. A body that is no string is sent as JSON. */
export async function call(
  url: string,
  { token, body, headers }: { token?: string; body?: unknown; headers?: object } = {},
) {
  const response = await fetch(url, {
    method: body === undefined ? 'GET' : 'POST',
    headers: { 'content-type': 'application/json', ...(token && { authorization: `Bearer ${token}` }), ...headers },
    body: typeof body === 'string' || body instanceof Uint8Array ? body : JSON.stringify(body),
  });
  return { status: response.status, headers: response.headers, body: await response.json() };
}

/** A legal move that gets on with the game, and accuses only if told to. */
export function someMove({ options }, { suspects, weapons, rooms }, accuse = false) {
  const any = (items) => items[Math.floor(Math.random() * items.length)];
  const ofType = (type) => options.find((option) => option.type === type);
  const harmless = options.filter(({ type }) => type !== 'accuse' && type !== 'power');
  const move = (accuse && ofType('accuse')) || ofType('suggest') || harmless.find(({ room }) => room) || any(harmless);
  if (move.type !== 'suggest' && move.type !== 'accuse') return move;
  const named = { ...move, suspect: any(suspects).name, weapon: any(weapons).name };
  return move.type === 'suggest' ? named : { ...named, room: any(rooms).name };
}

/** A connection that behaves as the page's does: it comes back by itself, and resends what was not answered. */
export class Client {
  readonly socket;
  readonly hello: Promise<Hello>;
  mirror: Mirror | null = null;
  private opened: { table: string; tokens: string[] } | null = null;
  private readonly waiters = new Set<() => void>();

  /** With several addresses it moves to the next whenever it loses one, as behind a load balancer. */
  constructor(...urls: string[]) {
    const options = { transports: ['websocket'], forceNew: true, timeout: 5000 };
    this.socket = io(urls[0], { ...options, reconnectionDelay: 100, reconnectionDelayMax: 500 });
    let attempts = 0;
    this.socket.io.on('reconnect_attempt', () => {
      this.socket.io.uri = urls[++attempts % urls.length];
    });
    this.hello = new Promise((resolve) => this.socket.once('hello', resolve));
    this.socket.on('hello', () => this.opened && this.open(this.opened.table, this.opened.tokens).catch(() => {}));
    this.socket.on('update', (update) => {
      this.mirror = applyUpdate(this.mirror, update);
      for (const look of this.waiters) look();
    });
  }

  ask(request: unknown) {
    return this.socket.emitWithAck('request', request);
  }

  /** Asks until the answer is final. */
  async insist(request: object, patience = 20_000) {
    while (this.socket.active) {
      const outcome = await this.socket
        .timeout(patience)
        .emitWithAck('request', request)
        .catch(() => null);
      if (outcome && outcome.refusal?.code !== 'unavailable') return outcome;
      await new Promise((retry) => setTimeout(retry, RETRY_MS));
    }
    throw new Error('The client has been closed.');
  }

  async open(table: string, tokens: string[] = []) {
    await this.hello;
    this.opened = { table, tokens };
    const have = this.mirror?.table === table ? haveOf(this.mirror) : undefined;
    return orThrow(await this.insist({ type: 'open', table, tokens, have }));
  }

  get game() {
    return [...(this.mirror?.views.values() ?? [])][0];
  }

  until(done: () => unknown) {
    return new Promise<void>((resolve) => {
      const look = () => done() && this.waiters.delete(look) && resolve();
      this.waiters.add(look);
      look();
    });
  }

  /** Plays its seat to the end, and gives the moves that were acknowledged. */
  async playOn(accuse: () => boolean) {
    const acknowledged: { seen: number; move: object }[] = [];
    for (let tried = -1; ; ) {
      const asked = () => this.game.seen > tried && this.game.waiting.includes(this.game.view.me);
      await this.until(() => this.game.result || asked());
      if (this.game.result) return acknowledged;
      const sent = { seen: this.game.seen, move: someMove(this.game, this.mirror?.edition, accuse()) };
      const outcome = await this.insist({ type: 'move', key: randomUUID(), ...sent });
      if (outcome.ok) acknowledged.push(sent);
      else if (outcome.refusal.code !== 'stale') throw new Error(outcome.refusal.message);
      tried = sent.seen;
    }
  }

  close() {
    this.socket.close();
  }
}
