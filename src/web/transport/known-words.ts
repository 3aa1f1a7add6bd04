import type { Outcome } from '../../core/refusal.js';
import { ENGLISH } from '../../i18n/catalogue.js';
import '../../protocol/chat-words.js';

function isKnown(value: unknown): boolean {
  if (typeof value !== 'object' || value === null) return true;
  if ('code' in value && typeof value.code === 'string' && !ENGLISH.has(value.code)) return false;
  return Object.values(value).every(isKnown);
}

/** Fetches the words of a host's refusal. One that this page still has no words for is left with its English. */
export async function withWords<T>(outcome: Outcome<T>): Promise<Outcome<T>> {
  if (outcome.ok || isKnown(outcome.refusal.reason)) return outcome;
  await import('./host-words.js').catch(() => {});
  if (isKnown(outcome.refusal.reason)) return outcome;
  const { code, message, rule } = outcome.refusal;
  return { ok: false, refusal: { code, message, rule } };
}
