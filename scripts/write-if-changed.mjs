import { existsSync, readFileSync, writeFileSync } from 'node:fs';

/**
 * A newer date on an unchanged source file would make the next `npm start` build again.
 * @param {URL} file
 * @param {string} text
 */
export function writeIfChanged(file, text) {
  if (!existsSync(file) || readFileSync(file, 'utf8') !== text) writeFileSync(file, text);
}
