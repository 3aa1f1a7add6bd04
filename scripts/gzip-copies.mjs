import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';

/**
 * A Vite plugin that writes a gzipped copy of each script and style, so that a party's phones cost the server no
 * compressing. Browsers ask for Brotli only over HTTPS, so gzip is what serves everyone.
 * @returns {import('vite').Plugin}
 */
export function gzipCopies() {
  return {
    name: 'gzip-copies',
    writeBundle({ dir = '.' }, bundle) {
      for (const file of Object.values(bundle).filter(({ fileName }) => /^assets\/.*\.(js|css)$/.test(fileName))) {
        const text = file.type === 'chunk' ? file.code : file.source;
        writeFileSync(join(dir, `${file.fileName}.gz`), gzipSync(text, { level: 9 }));
      }
    },
  };
}
