import type { Server as HttpServer } from 'node:http';
import { Server, type Socket } from 'socket.io';
import type { Outcome } from '../core/refusal.js';
import { Connection } from '../host/clients/connection.js';
import { refusalFor } from '../host/failures.js';
import type { Tables } from '../host/tables.js';
import { deny } from '../protocol/errors.js';
import { LIMITS } from '../protocol/limits.js';
import type { ClientEvents, Hello, Request, ServerEvents, Update } from '../protocol/messages.js';
import { readPart, readRequest } from '../protocol/schemas.js';
import { requestRefusalWords } from '../protocol/words.js';
import { Album } from './albums.js';
import { readJson } from './json.js';
import { LongRequest, TOO_LARGE } from './long-requests.js';
import type { PeerEvents } from './peers.js';
import { BYTES_PER_REQUEST, type RateLimits } from './rate-limits.js';
import { PLAIN_PARSER, UNREAD } from './socket-parser.js';

export type Sockets = Server<ClientEvents, ServerEvents, PeerEvents>;

const MAX_UNANSWERED = 100;
const MAX_UNSENT = 2000;
/** What a party's deal counts as, though a tournament's round may make more. */
const TABLES_PER_DEAL = 5;

export function createSockets(http: HttpServer): Sockets {
  return new Server(http, {
    transports: ['websocket'],
    serveClient: false,
    parser: PLAIN_PARSER,
    // Room to hear out a message that is over the limit, and say so. Past this, WebSocket's own code 1009 does.
    maxHttpBufferSize: 2 * LIMITS.messageBytes,
    connectTimeout: 10_000,
    // A phone that falls asleep is seen to be away within half a minute.
    pingInterval: 10_000,
    pingTimeout: 20_000,
  });
}

function withPictureLinks(update: Update): Update {
  if (!update.edition) return update;
  const { plain, links } = Album.of(update.edition.edition);
  return { ...update, edition: { id: update.edition.id, edition: plain, pictures: links } };
}

class Client {
  private readonly long = new LongRequest();
  private readonly connection: Connection;
  private queue: Promise<unknown> = Promise.resolve();
  private unanswered = 0;
  private unsent = 0;
  private held: Update[] | null = null;

  constructor(
    private readonly socket: Socket<ClientEvents, ServerEvents>,
    private readonly tables: Tables,
    private readonly limits: RateLimits,
    private readonly address: string,
  ) {
    this.connection = new Connection(tables, (update) => this.send(withPictureLinks(update)));
    socket.conn.on('packet', ({ data }) => void this.weigh(typeof data === 'string' ? data.length : 0));
    socket.onAny((event) => event === 'request' || socket.conn.close(true));
    socket.conn.on('drain', () => {
      this.unsent = 0;
    });
    socket.on('request', (data, reply) => this.receive(data, reply));
    socket.on('disconnect', () => void this.queue.then(() => this.connection.close()));
  }

  /** A large message is paid for whatever it holds, and a sender who cannot pay is cut off. */
  private async weigh(bytes: number): Promise<void> {
    const points = Math.floor(bytes / BYTES_PER_REQUEST);
    if (points > 0 && (await this.limits.spend('requests', this.address, points))) this.socket.conn.close(true);
  }

  private send(update: Update): void {
    // Whoever does not read their updates is caught up when they connect again.
    if (++this.unsent > MAX_UNSENT) this.socket.conn.close(true);
    else if (this.held) this.held.push(update);
    else this.socket.emit('update', update);
    if (!update.edition) return;
    const weight = JSON.stringify(update).length / (4 * BYTES_PER_REQUEST);
    void this.limits.spend('requests', this.address, Math.floor(weight));
  }

  private receive(data: unknown, reply: unknown): void {
    if (typeof reply !== 'function') return;
    if (this.unanswered >= MAX_UNANSWERED) {
      reply(deny('too-fast', requestRefusalWords.tooManyWaiting()));
      return;
    }
    this.unanswered++;
    this.queue = this.queue.then(async () => {
      const outcome = await this.handle(data).catch((error) => refusalFor(this.tables.services.log, error));
      this.afterHeldUpdates(() => reply(outcome));
      this.unanswered--;
    });
  }

  /** A move's update and its answer leave in one write, since system calls are the largest cost of a move. */
  private afterHeldUpdates(answer: () => void): void {
    const { conn, request } = this.socket;
    const { writable } = conn.transport;
    // Engine.IO queues packets while its transport is busy, and sends them all with the next one.
    conn.transport.writable = false;
    for (const update of this.held ?? []) this.socket.emit('update', update);
    this.held = null;
    conn.transport.writable = writable;
    request.socket.cork();
    answer();
    request.socket.uncork();
  }

  private async handle(data: unknown): Promise<Outcome<unknown>> {
    const tooFast = await this.limits.spend(this.connection.guest ? 'guestRequests' : 'requests', this.address);
    if (tooFast) return tooFast;
    if (data === UNREAD) return TOO_LARGE;
    const part = readPart(data);
    if (!part) return this.obey(data);
    const whole = this.long.add(part);
    if (!whole.ok || whole.value === null) return whole;
    const json = readJson(whole.value);
    return json.ok ? this.obey(json.value) : json;
  }

  private async obey(data: unknown): Promise<Outcome<unknown>> {
    const request = readRequest(data);
    if (!request.ok) return request;
    if (request.value.type === 'move') this.held = [];
    const outcome = (await this.pay(request.value)) ?? (await this.connection.handle(request.value));
    // Paying first means that guesses sent all at once are counted before any is answered.
    if (outcome.ok && request.value.type === 'find') await this.limits.refund('wrongCodes', this.address);
    return outcome;
  }

  private payForChat(): Promise<Outcome<never> | null> {
    const { guest } = this.connection;
    return guest ? this.limits.spend('guestChat', guest) : this.limits.spend('chat', this.address);
  }

  private pay(request: Request): Promise<Outcome<never> | null> | null {
    const { limits, address } = this;
    switch (request.type) {
      case 'create':
        return limits
          .checkPassword(address, request.password)
          .then((refused) => refused ?? limits.spendOnTable(address, JSON.stringify(request).length));
      case 'edition':
      case 'rematch':
        return limits.spendOnTable(address, JSON.stringify(request).length);
      case 'find':
        return limits.spend('wrongCodes', address);
      case 'chat':
        return this.payForChat();
      case 'party': {
        const { act } = request.asked;
        if (act === 'say' || act === 'cheer') return this.payForChat();
        return this.connection.organises && (act === 'deal' || act === 'again')
          ? limits.spend('tables', address, TABLES_PER_DEAL)
          : null;
      }
      case 'summaries':
        return limits.spend('requests', address, request.tables.length);
      default:
        return null;
    }
  }
}

export function acceptSockets(io: Sockets, tables: Tables, limits: RateLimits, hello: () => Hello): void {
  io.engine.on('connection', (connection) => {
    const release = limits.connect(limits.addressOf(connection.request));
    if (release) connection.once('close', release);
    else connection.close(true);
  });
  io.on('connection', (socket) => {
    new Client(socket, tables, limits, limits.addressOf(socket.request));
    socket.emit('hello', hello());
  });
}
