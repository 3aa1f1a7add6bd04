import { expect, it } from 'vitest';
import { RateLimits } from './rate-limits.js';

const limited = () => new RateLimits({ rateLimit: true, trustProxy: false });
const from = (remoteAddress) =>
  limited().addressOf({ headers: { 'x-forwarded-for': 'liar' }, socket: { remoteAddress } });

it('counts an IPv6 household as one address, and believes no proxy unless told to', () => {
  expect(from('2001:db8:0:1::5')).toBe(from('2001:0db8::1:a:b:c:d'));
  expect(from('2001:db8:0:1::5')).not.toBe(from('2001:db8:0:2::5'));
  expect(from('::ffff:192.0.2.1')).toBe('192.0.2.1');
});

it('takes no notice of a port that a proxy adds, and believes a tunnel only from this machine', () => {
  const limits = new RateLimits({ rateLimit: true, trustProxy: false, tunnel: true });
  const via = (forwarded, remoteAddress = '127.0.0.1') =>
    limits.addressOf({ headers: { 'x-forwarded-for': forwarded }, socket: { remoteAddress } });
  expect(via('liar, 192.0.2.1:5000')).toBe('192.0.2.1');
  for (const form of ['[2001:db8::1]:5000', '[2001:db8::2]', '2001:db8::3']) expect(via(form)).toBe('2001:db8:0:0');
  expect(via('192.0.2.1', '10.0.0.7')).toBe('10.0.0.7');
});

it('counts wrong passwords, and not right ones', async () => {
  const limits = new RateLimits({ rateLimit: true, trustProxy: false, password: 'rosebud' });
  for (let time = 0; time < 50; time++) expect(await limits.checkPassword('a', 'rosebud')).toBeNull();
  const guesses = await Promise.all(Array.from({ length: 41 }, () => limits.checkPassword('a', 'sled')));
  expect(guesses.map(({ refusal }) => refusal.code)).toEqual([...Array(40).fill('unauthorised'), 'too-fast']);
});

it('limits the requests of each address apart, unless the limits are lifted', async () => {
  const limits = limited();
  expect(await limits.spend('requests', 'a', 2000)).toBeNull();
  expect((await limits.spend('requests', 'a'))?.refusal.code).toBe('too-fast');
  expect(await limits.spend('requests', 'b')).toBeNull();
  expect(await new RateLimits({ rateLimit: false, trustProxy: false }).spend('requests', 'a', 9999)).toBeNull();
});

it('limits the connections that an address has open at once', () => {
  const limits = limited();
  const [release, ...others] = Array.from({ length: 501 }, () => limits.connect('a'));
  expect(others.indexOf(null)).toBe(499);
  release();
  expect(limits.connect('a')).not.toBeNull();
});
