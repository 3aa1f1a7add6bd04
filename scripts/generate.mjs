// Turns data that the page needs as well as the server into modules, so that neither has to read a file.
import { readdirSync } from 'node:fs';

const folder = new URL('generators/', import.meta.url);
for (const name of readdirSync(folder)
  .filter((file) => file.endsWith('.mjs'))
  .sort())
  await import(new URL(name, folder).href);
