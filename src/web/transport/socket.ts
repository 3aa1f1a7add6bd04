import { io, type Socket } from 'socket.io-client';
import type { Outcome } from '../../core/refusal.js';
import type { ClientEvents, Hello, Part, Request, ServerEvents } from '../../protocol/messages.js';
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

/** The way to a table on the server at `origin`, which says `hello` on each connection. */
export function socketTransport(origin: string, greet: (hello: Hello) => void): Transport {
  const status = new Store({ online: false });
  const socket: Socket<ServerEvents, ClientEvents> = io(origin, {
    transports: ['websocket'],
    forceNew: true,
    autoConnect: false,
    reconnection: false,
  });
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
      if (mine === attempt && (await knock(origin)) && mine === attempt) return void socket.connect();
    }
  };
  socket.on('disconnect', reconnect).on('connect_error', reconnect);
  socket.on('hello', (hello) => {
    greet(hello);
    status.update({ online: true });
  });

  // A request buffered until the next connection would arrive before its table is open.
  const emit = async (request: Request | Part, patienceMs: number): Promise<Outcome<unknown>> =>
    status.get().online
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
      socket.connect();
    },
    disconnect() {
      wanted = false;
      attempt += 1;
      socket.disconnect();
    },
    send<Sent extends Request>(request: Sent, patienceMs = ANSWER_MS) {
      const json = 'edition' in request ? JSON.stringify(request) : '';
      if (json.length <= PART_LENGTH) return emit(request, patienceMs) as Promise<Answer<Sent>>;
      uploads = uploads.then(() => upload(json));
      return uploads as Promise<Answer<Sent>>;
    },
    onUpdate(listener) {
      socket.on('update', listener);
      return () => void socket.off('update', listener);
    },
  };
}
