import { expect, it } from 'vitest';
import { LIMITS } from '../../protocol/limits.js';
import type { Request } from '../../protocol/messages.js';
import { readRequest } from '../../protocol/schemas.js';
import { readOwnRequest } from './own-request.js';

const lengths = [LIMITS.nameLength, LIMITS.chatLength, LIMITS.notesLength].flatMap((most) => [most, most + 1]);
const TYPED = ['Ann', '', ' ', ' Ann ', 'A\nnn', '\u202eAnn', ...lengths.map((length) => 'a'.repeat(length))];

it.each<[string, (text: string) => Request]>([
  ['create', (name) => ({ type: 'create', edition: 'clou', players: [{}, { name }] })],
  ['join', (name) => ({ type: 'join', name })],
  ['addBot', (name) => ({ type: 'addBot', bot: 'easy', name })],
  ['edit', (name) => ({ type: 'edit', player: 0, name })],
  ['chat', (text) => ({ type: 'chat', player: 0, text })],
  ['notes', (notes) => ({ type: 'notes', player: 0, notes })],
])('reads what a user typed into %s as the server does', async (_type, asking) => {
  for (const request of TYPED.map(asking)) expect(await readOwnRequest(request)).toEqual(readRequest(request));
});
