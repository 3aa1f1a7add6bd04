import { expect, it } from 'vitest';
import { isPushService, readPushHost } from './hosts.js';

// The guard only reads text: nothing here is connected to.
const ALLOWED = ['push.example', '127.0.0.1:8443'];

it.each([
  'https://fcm.googleapis.com/fcm/send/a',
  'https://FCM.googleapis.com:443/a',
  'https://updates.push.services.mozilla.com/wpush/v2/a',
  'https://web.push.apple.com/a',
  'https://wns2-par02p.notify.windows.com/w/?token=a',
  'https://push.example/a',
  'https://127.0.0.1:8443/a',
])('%s is a push service', (endpoint) => expect(isPushService(endpoint, ALLOWED)).toBe(true));

it.each([
  'http://fcm.googleapis.com/a',
  'http://push.example/a',
  'https://fcm.googleapis.com:8443/a',
  'https://fcm.googleapis.com.other.example/a',
  'https://fcm.googleapis.com@other.example/a',
  'https://other.example\\@fcm.googleapis.com/a',
  'https://name@fcm.googleapis.com/a',
  'https://other.example/fcm.googleapis.com',
  'https://notpush.apple.com/a',
  'https://sub.push.example/a',
  'https://127.0.0.1/a',
  'https://127.0.0.1:8444/a',
  'fcm.googleapis.com',
])('%s is not', (endpoint) => expect(isPushService(endpoint, ALLOWED)).toBe(false));

it('--push-host takes a host and nothing else', () => {
  expect(['Push.Example', 'push.example:443', '[::1]:8443'].map(readPushHost)).toEqual([
    'push.example',
    'push.example',
    '[::1]:8443',
  ]);
  for (const typed of ['', 'https://push.example', 'push.example/a', 'a@push.example', '*.example'])
    expect(readPushHost(typed)).toBeNull();
});
