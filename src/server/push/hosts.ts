/** Chrome and its kin, Chromium, Firefox, Safari and Edge. */
const PUSH_SERVICES = [
  /^fcm\.googleapis\.com$/,
  /^jmt17\.google\.com$/,
  /^updates\.push\.services\.mozilla\.com$/,
  /^([a-z0-9-]+\.)+push\.apple\.com$/,
  /^([a-z0-9-]+\.)+notify\.windows\.com$/,
];

/** A name or address, with or without a port, as a URL spells it. Null if it is anything more. */
export function readPushHost(typed: string): string | null {
  const plain = /^[\w.:[\]-]+$/.test(typed) && URL.canParse(`https://${typed}`);
  return plain ? new URL(`https://${typed}`).host : null;
}

/** An endpoint is a player's own text, so the server posts to it only where a push service is known to be. */
export function isPushService(endpoint: string, allowed: readonly string[]): boolean {
  if (!URL.canParse(endpoint)) return false;
  const { protocol, username, password, host } = new URL(endpoint);
  if (protocol !== 'https:' || username || password) return false;
  return allowed.includes(host) || PUSH_SERVICES.some((service) => service.test(host));
}
