import type { TestProject } from 'vitest/node';
import { startServer } from './server.js';

declare module 'vitest' {
  interface ProvidedContext {
    server: { url: string; port: number };
  }
}

/** One server for all the browser tests. A test that kills a server starts its own. */
export default async function setup(project: TestProject) {
  const { url, port, stop } = await startServer();
  project.provide('server', { url, port });
  return stop;
}
