import { io, type Socket } from 'socket.io-client';
import { type Outcome, type Refusal, refuse } from '../../core/refusal.js';
import type { ClientEvents, Hello, Reply, Request, ServerEvents, Update } from '../../protocol/messages.js';
import { reloadOutdatedPage } from '../ui/reload.js';
import { pause, Store } from '../ui/store.js';

const CONNECT_MS = 10_000;
const ANSWER_MS = 30_000;
const RETRY_MS = 1_000;

export const OFFLINE = refuse('offline', 'The server cannot be reached. Check your connection, then try again.');

export type Answer<Sent extends Request> = Outcome<Reply<Sent['type']>>;

/** `hello` is the latest greeting, and a new object on each reconnection. */
export const line = new Store<{ readonly online: boolean; readonly hello: Hello | null }>({
  online: false,
  hello: null,
});

let socket: Socket<ServerEvents, ClientEvents> | undefined;

function greet(hello: Hello): void {
  const build = document.querySelector<HTMLMetaElement>('meta[name="build"]')?.content;
  if (build && build !== hello.build) reloadOutdatedPage();
  line.update({ online: true, hello });
}

function connected(): Socket<ServerEvents, ClientEvents> {
  if (socket) return socket;
  const made: Socket<ServerEvents, ClientEvents> = io({
    transports: ['websocket'],
    reconnectionDelay: 250,
    reconnectionDelayMax: 3_000,
  });
  const dropped = (): void => {
    line.update({ online: false });
    // Socket.IO gives up when the server itself hangs up, as it does when it shuts down.
    setTimeout(() => made.active || made.connect(), RETRY_MS);
  };
  socket = made.on('hello', greet).on('disconnect', dropped).on('connect_error', dropped);
  return socket;
}

/** Gives up on a connection that has gone quiet, as one does when a phone changes network. */
export function redial(): void {
  connected().disconnect().connect();
}

export function onUpdate(listener: (update: Update) => void): () => void {
  connected().on('update', listener);
  return () => void connected().off('update', listener);
}

/** Sends at once or not at all: a request buffered until the next connection would arrive before its table is open. */
export async function send<Sent extends Request>(request: Sent, patienceMs = ANSWER_MS): Promise<Answer<Sent>> {
  if (!line.get().online) return OFFLINE;
  try {
    return (await connected().timeout(patienceMs).emitWithAck('request', request)) as Answer<Sent>;
  } catch {
    return OFFLINE;
  }
}

/** For requests that need no open table. Connects first if need be. */
export async function ask<Sent extends Request>(request: Sent): Promise<Answer<Sent>> {
  connected();
  await Promise.race([line.until(({ online }) => online), pause(CONNECT_MS)]);
  return send(request);
}

/** The request itself was not judged, so the same one may well succeed later. */
export function isPassing({ code }: Refusal): boolean {
  return code === 'offline' || code === 'unavailable' || code === 'too-fast';
}

export function beforeRetry(): Promise<void> {
  return pause(RETRY_MS);
}
