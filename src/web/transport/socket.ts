import type { io, Socket } from 'socket.io-client';
import type { Outcome } from '../../core/refusal.js';
import type { ClientEvents, Hello, Part, Request, ServerEvents, Update } from '../../protocol/messages.js';
import { pause, Store } from '../ui/store.js';
import { withWords } from './known-words.js';
import { type Answer, OFFLINE, RETRY_MS, type Transport } from './transport.js';

const ANSWER_MS = 30_000;
const KNOCK_MS = 5_000;
const FIRST_RETRY_MS = 250;

/** About a second's worth at 0.5 Mbit/s. */
const PART_LENGTH = 64 * 1024;

/** Whether the server itself answers, even to say that its storage is down, rather than a proxy or nothing. */
async function knock(origin: string): Promise<boolean> {
  const patience = new AbortController();
  const timer = setTimeout(() => patience.abort(), KNOCK_MS);
  const asked = fetch(`${origin}/healthz`, { method: 'HEAD', cache: 'no-store', signal: patience.signal });
  const answer = await asked.catch(() => null);
  clearTimeout(timer);
  return !!answer && (answer.status < 500 || !!answer.headers.get('content-type')?.includes('json'));
}

/** A static site has no use for it. */
export async function socketClient(): Promise<typeof io> {
  return (await import('socket.io-client')).io;
}

/** The way to a table on the server at `origin`, which says `hello` on each connection. */
export function socketTransport(origin: string, greet: (hello: Hello) => void): Transport {
  const status = new Store({ online: false });
  const listeners = new Set<(update: Update) => void>();
  let socket: Socket<ServerEvents, ClientEvents> | undefined;
  let wanted = false;
  /** Counts attempts to connect, so that an overtaken one can tell. */
  let attempt = 0;
  let uploads: Promise<unknown> = Promise.resolve();

  // Firefox delays each WebSocket that follows a failed one, by up to a minute. So none is tried while it would fail.
  const reconnect = async (): Promise<void> => {
    const mine = ++attempt;
    status.update({ online: false });
    for (let wait = FIRST_RETRY_MS; wanted && mine === attempt; wait = Math.min(2 * wait, RETRY_MS)) {
      await pause(wait * (1 + Math.random()));
      if (mine === attempt && (await knock(origin)) && mine === attempt) return void socket?.connect();
    }
  };
  const made = socketClient().then(
    (io) => {
      socket = io(origin, { transports: ['websocket'], forceNew: true, autoConnect: false, reconnection: false });
      socket.on('disconnect', reconnect).on('connect_error', reconnect);
      socket.on('hello', (hello) => {
        greet(hello);
        status.update({ online: true });
      });
      socket.on('update', (update) => {
        for (const listener of [...listeners]) listener(update);
      });
    },
    () => {},
  );

  // A request buffered until the next connection would arrive before its table is open.
  const emit = async (request: Request | Part, patienceMs: number): Promise<Outcome<unknown>> =>
    socket && status.get().online
      ? socket
          .timeout(patienceMs)
          .emitWithAck('request', request)
          .then(withWords, () => OFFLINE)
      : OFFLINE;

  const upload = async (json: string): Promise<Outcome<unknown>> => {
    for (let at = 0; ; at += PART_LENGTH) {
      const text = json.slice(at, at + PART_LENGTH);
      const answer = await emit({ type: 'part', at, of: json.length, text }, ANSWER_MS);
      if (!answer.ok || at + PART_LENGTH >= json.length) return answer;
    }
  };

  return {
    status,
    connect() {
      if (wanted) return;
      wanted = true;
      void made.then(() => wanted && socket?.connect());
    },
    disconnect() {
      wanted = false;
      attempt += 1;
      socket?.disconnect();
    },
    send<Sent extends Request>(request: Sent, patienceMs = ANSWER_MS) {
      const json = 'edition' in request ? JSON.stringify(request) : '';
      if (json.length <= PART_LENGTH) return emit(request, patienceMs) as Promise<Answer<Sent>>;
      uploads = uploads.then(() => upload(json));
      return uploads as Promise<Answer<Sent>>;
    },
    onUpdate(listener) {
      listeners.add(listener);
      return () => void listeners.delete(listener);
    },
  };
}
