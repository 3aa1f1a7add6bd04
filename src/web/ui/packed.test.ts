import { expect, it } from 'vitest';
import { pack, unpack } from './packed.js';

const TEXT = JSON.stringify(Array.from({ length: 3000 }, (_, index) => `Żółć 名前 🔪 ${index * 7919}`));

it('gives back any text from the letters of an address', () => {
  expect(pack(TEXT)).toMatch(/^[\w-]+$/);
  expect(unpack(pack(TEXT))).toEqual({ ok: true, value: TEXT });
});

it('reads raw deflate in base64url, which links that people have kept hold', () => {
  expect(unpack('c8svzVEIyEmsBAA')).toEqual({ ok: true, value: 'Foul Play' });
});

it.each(['', '%%%', 'AAAA', pack(TEXT).slice(0, 2000)])('refuses a damaged link', (link) => {
  expect(unpack(link)).toMatchObject({ refusal: { code: 'malformed' } });
});

it('refuses a link that swells', () => {
  expect(unpack(pack('0'.repeat(5 * 2 ** 20)))).toMatchObject({ refusal: { code: 'too-large' } });
});
