import type { Hello, Request } from '../../protocol/messages.js';
import { reloadOutdatedPage } from '../ui/reload.js';
import { serverReach } from './address.js';
import { socketTransport } from './socket.js';
import { type Answer, askOnce, type Transport } from './transport.js';

function greet(hello: Hello): void {
  const build = document.querySelector<HTMLMetaElement>('meta[name="build"]')?.content;
  if (build && build !== hello.build) reloadOutdatedPage();
  serverReach.update(hello);
}

/** A new way to the server that this page came from. */
export function serverTransport(): Transport {
  return socketTransport(location.origin, greet);
}

export function askServer<Sent extends Request>(request: Sent): Promise<Answer<Sent>> {
  return askOnce(serverTransport(), request);
}
