import { io, type Socket } from 'socket.io-client';
import type { ClientEvents, Hello, Request, ServerEvents } from '../../protocol/messages.js';
import { Store } from '../ui/store.js';
import { withWords } from './known-words.js';
import { type Answer, OFFLINE, RETRY_MS, type Transport } from './transport.js';

const ANSWER_MS = 30_000;

/** The way to a table on the server at `origin`, which says `hello` on each connection. */
export function socketTransport(origin: string, greet: (hello: Hello) => void): Transport {
  const status = new Store({ online: false });
  const socket: Socket<ServerEvents, ClientEvents> = io(origin, {
    transports: ['websocket'],
    forceNew: true,
    autoConnect: false,
    reconnectionDelay: 250,
    reconnectionDelayMax: 3_000,
  });
  let wanted = false;
  const dropped = (): void => {
    status.update({ online: false });
    // Socket.IO gives up when the server itself hangs up, as it does when it shuts down.
    setTimeout(() => wanted && !socket.active && socket.connect(), RETRY_MS);
  };
  socket.on('disconnect', dropped).on('connect_error', dropped);
  socket.on('hello', (hello) => {
    greet(hello);
    status.update({ online: true });
  });
  return {
    status,
    connect() {
      wanted = true;
      if (!socket.active) socket.connect();
    },
    disconnect() {
      wanted = false;
      socket.disconnect();
    },
    async send<Sent extends Request>(request: Sent, patienceMs = ANSWER_MS) {
      // A request buffered until the next connection would arrive before its table is open.
      if (!status.get().online) return OFFLINE;
      const answer = socket.timeout(patienceMs).emitWithAck('request', request);
      return (await answer.then(withWords, () => OFFLINE)) as Answer<Sent>;
    },
    onUpdate(listener) {
      socket.on('update', listener);
      return () => void socket.off('update', listener);
    },
  };
}
