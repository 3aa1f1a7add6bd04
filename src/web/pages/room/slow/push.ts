import { language } from '../../../../i18n/language.js';
import type { Message } from '../../../../i18n/message.js';
import type { Subscription } from '../../../../protocol/slow.js';
import { workerForPush } from '../../../transport/offline.js';
import { slowWords } from './words.js';

/** Why this page cannot have notifications, if it cannot. */
export function pushObstacle(): Message | null {
  if (!isSecureContext) return slowWords.needsHttps();
  if ('serviceWorker' in navigator && 'PushManager' in window && 'Notification' in window) {
    return Notification.permission === 'denied' ? slowWords.blocked() : null;
  }
  // Only Safari on a phone or tablet has this property, and it is true once the page is installed.
  const apple = Reflect.get(navigator, 'standalone') === false || /iPhone|iPad/.test(navigator.userAgent);
  return apple ? slowWords.needsInstall() : slowWords.unsupported();
}

export async function ownEndpoint(): Promise<string | undefined> {
  const registration = await navigator.serviceWorker.getRegistration();
  return (await registration?.pushManager.getSubscription())?.endpoint;
}

/** This browser's one subscription, which all of its tables share. */
export async function subscription(publicKey: string): Promise<Subscription> {
  const { pushManager } = await workerForPush();
  const subscribe = (): Promise<PushSubscription> =>
    pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: publicKey });
  const made = await subscribe().catch(async (error: Error) => {
    // One that was made for another database's key is in the way.
    if (error.name !== 'InvalidStateError') throw error;
    await (await pushManager.getSubscription())?.unsubscribe();
    return subscribe();
  });
  const { p256dh = '', auth = '' } = made.toJSON().keys ?? {};
  return { endpoint: made.endpoint, keys: { p256dh, auth }, language: language() };
}
