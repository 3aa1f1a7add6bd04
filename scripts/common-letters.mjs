import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { dirname, join, relative } from 'node:path';
import { brotliCompressSync, constants, inflateSync } from 'node:zlib';

/** What the page writes in English: ASCII, é, and printers' marks. */
const RANGES = ['20-7e', 'a0', 'b7', 'd7', 'e9', '2013-2014', '2018-201d', '2022', '2026', '2068-2069', '2212'];
const NO_HINTING = 1;
const FEATURES_SET = 6;
/** Beside those that a browser applies unasked. */
const FEATURES = ['tnum', 'lnum'];

const wasm = readFileSync(createRequire(import.meta.url).resolve('harfbuzzjs/dist/harfbuzz-subset.wasm'));
const padded = (data) => Buffer.concat([data, Buffer.alloc(-data.length & 3)]);
const tagOf = (name) => Buffer.from(name).readUInt32BE();
const entriesOf = (file, count, start, size) =>
  Array.from({ length: count }, (_, index) => file.subarray(start + size * index));

function fromWoff(woff) {
  const entries = entriesOf(woff, woff.readUInt16BE(12), 44, 20);
  const head = Buffer.alloc(12 + 16 * entries.length);
  woff.copy(head, 0, 4, 8);
  head.writeUInt16BE(entries.length, 4);
  return entries.reduce((font, entry, index) => {
    const [at, stored, length] = [4, 8, 12].map((field) => entry.readUInt32BE(field));
    const data = woff.subarray(at, at + stored);
    entry.copy(font, 12 + 16 * index, 0, 4);
    font.writeUInt32BE(font.length, 20 + 16 * index);
    font.writeUInt32BE(length, 24 + 16 * index);
    return Buffer.concat([font, padded(stored < length ? inflateSync(data) : data)]);
  }, head);
}

function subset(font) {
  const hb = new WebAssembly.Instance(new WebAssembly.Module(wasm)).exports;
  const address = hb.malloc(font.length);
  new Uint8Array(hb.memory.buffer).set(font, address);
  const input = hb.hb_subset_input_create_or_fail();
  hb.hb_subset_input_set_flags(input, NO_HINTING);
  for (const name of FEATURES) hb.hb_set_add(hb.hb_subset_input_set(input, FEATURES_SET), tagOf(name));
  for (const range of RANGES) {
    const [first, last = first] = range.split('-').map((hex) => Number.parseInt(hex, 16));
    for (let code = first; code <= last; code++) hb.hb_set_add(hb.hb_subset_input_unicode_set(input), code);
  }
  const face = hb.hb_face_create(hb.hb_blob_create(address, font.length, 2, 0, 0), 0);
  const blob = hb.hb_face_reference_blob(hb.hb_subset_or_fail(face, input));
  const start = hb.hb_blob_get_data(blob, 0);
  return Buffer.from(hb.memory.buffer.slice(start, start + hb.hb_blob_get_length(blob)));
}

function base128(number, last = true) {
  return [...(number > 127 ? base128(number >> 7, false) : []), (number & 127) | (last ? 0 : 128)];
}

/** Every table is named in full, and none is transformed. */
function toWoff2(font) {
  const tables = entriesOf(font, font.readUInt16BE(4), 12, 16).map((entry) => {
    const at = entry.readUInt32BE(8);
    return { tag: entry.subarray(0, 4), data: font.subarray(at, at + entry.readUInt32BE(12)) };
  });
  const directory = tables.flatMap(({ tag, data }) => [
    /glyf|loca/.test(tag) ? 0xff : 0x3f,
    ...tag,
    ...base128(data.length),
  ]);
  const params = { [constants.BROTLI_PARAM_MODE]: constants.BROTLI_MODE_FONT };
  const body = brotliCompressSync(Buffer.concat(tables.map(({ data }) => data)), { params });
  const file = padded(Buffer.concat([Buffer.alloc(48), Buffer.from(directory), body]));
  file.write('wOF2');
  font.copy(file, 4, 0, 4);
  file.writeUInt32BE(file.length, 8);
  file.writeUInt16BE(tables.length, 12);
  file.writeUInt32BE(font.length, 16);
  file.writeUInt32BE(body.length, 20);
  return file;
}

/**
 * A Vite plugin that gives each of the page's faces a small file of the commonest letters. Being declared last, it is
 * tried first, and the whole face is fetched only when some other letter is shown.
 * @returns {import('vite').Plugin}
 */
export function commonLetters() {
  let folder;
  return {
    name: 'common-letters',
    apply: 'build',
    enforce: 'pre',
    transform: {
      filter: { id: /@fontsource\/.*\.css$/ },
      handler(css, id) {
        const [, name, rule] = css.match(/\/\* ([\w-]+-latin-\d+-\w+) \*\/\s*(@font-face \{[^}]*\})/);
        folder ??= mkdtempSync(join(tmpdir(), 'foulplay-'));
        const file = join(folder, `${name.replace('latin', 'common')}.woff2`);
        writeFileSync(file, toWoff2(subset(fromWoff(readFileSync(join(dirname(id), `files/${name}.woff`))))));
        const source = `src: url(${relative(dirname(id), file).replaceAll('\\', '/')}) format('woff2');`;
        const letters = `unicode-range: ${RANGES.map((range) => `U+${range}`).join(',')};`;
        return css + rule.replace(/src:.*;/, source).replace(/unicode-range:.*;/, letters);
      },
    },
    closeBundle: () => folder && rmSync(folder, { recursive: true, force: true }),
  };
}
