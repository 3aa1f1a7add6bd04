import { Store } from '../ui/store.js';
import { serverTransport } from './server.js';

export { askServer as ask } from './server.js';

export const SHARED = serverTransport();
export const line = new Store({ online: false, hello: false });
SHARED.status.subscribe(() => line.update({ ...SHARED.status.get(), hello: SHARED.status.get().online }));
