import { expect, it } from 'vitest';
import { lanAddresses, reachOf } from './addresses.js';

const v4 = (address, internal = false) => ({ address, internal, family: 'IPv4' });

it('puts the address that a phone on the Wi-Fi can open first', () => {
  const adapters = {
    lo: [v4('127.0.0.1', true)],
    docker0: [v4('172.17.0.1')],
    'VirtualBox Host-Only Network': [v4('192.168.56.1')],
    eth0: [v4('169.254.3.4')],
    wlan0: [{ address: 'fe80::1', internal: false, family: 'IPv6' }, v4('10.0.0.7')],
  };
  expect(lanAddresses(adapters)).toEqual(['10.0.0.7', '192.168.56.1', '172.17.0.1']);
});

it('offers no address to share unless others can reach it', () => {
  expect(reachOf({ lan: false }, 3000)).toEqual({ reach: 'local', origins: [] });
});
