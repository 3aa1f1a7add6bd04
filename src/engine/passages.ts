import type { Edition } from '../edition/edition.js';

/** The far end of a room's secret passage. */
export function passageFrom(passages: Edition['passages'], room: string | null): string | null {
  for (const [one, other] of passages) {
    if (one === room) return other;
    if (other === room) return one;
  }
  return null;
}
