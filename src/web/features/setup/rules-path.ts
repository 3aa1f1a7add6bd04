import type { Edition } from '../../../edition/edition.js';

/** Where nobody is murdered, the rules are told as Junior tells them. */
export function rulesPath({ game, missing }: Edition): string {
  return `/rules/${game}${missing ? '?preset=junior' : ''}`;
}
