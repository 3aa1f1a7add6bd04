import { range } from '../../core/lists.js';
import type { Random } from '../../core/random.js';
import { CODE_ALPHABET, CODE_LENGTH } from '../../protocol/limits.js';

const HEX = '0123456789abcdef';
const BASE_32 = '0123456789abcdefghjkmnpqrstvwxyz';

function draw(alphabet: string, length: number, random: Random): string {
  return range(length)
    .map(() => alphabet.charAt(random(alphabet.length)))
    .join('');
}

/** 128 bits. */
export function newToken(random: Random): string {
  return draw(HEX, 32, random);
}

/** 80 bits, since a table's id is all that an onlooker needs. */
export function newId(random: Random): string {
  return draw(BASE_32, 16, random);
}

export function looksLikeId(text: string): boolean {
  return /^[0-9a-z]{16}$/.test(text);
}

export function newCode(random: Random): string {
  return draw(CODE_ALPHABET, CODE_LENGTH, random);
}
