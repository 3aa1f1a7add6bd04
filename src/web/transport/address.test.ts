import { expect, test } from 'vitest';
import { addressOf } from './address.js';

const LAN = ['http://192.168.1.5:3000', 'http://10.0.0.2:3000'];

test.each([
  ['local', [], 'http://localhost:3000', 'local', 'http://localhost:3000'],
  ['local', [], 'http://[::1]:3000', 'local', 'http://[::1]:3000'],
  ['local', [], 'https://tunnel.example', 'relayed', 'https://tunnel.example'],
  ['lan', LAN, 'http://127.0.0.1:3000', 'lan', LAN[0]],
  ['lan', LAN, LAN[1], 'lan', LAN[1]],
  ['lan', [], 'http://localhost:3000', 'local', 'http://localhost:3000'],
  ['public', ['https://play.example'], LAN[0], 'public', 'https://play.example'],
] as const)('a %s server at %j, opened as %s, is %s and shares %s', (reach, origins, here, told, origin) => {
  expect(addressOf({ reach, origins }, new URL(here))).toMatchObject({ reach: told, origin });
});
