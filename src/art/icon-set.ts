import { icons } from '@iconify-json/game-icons';

// The whole set is 6 MB, so the page never imports this module and the server imports it only when asked.

/** An icon's path data, if the set has it. Each icon is a single path. */
export function iconOutline(name: string): string | undefined {
  return Object.hasOwn(icons.icons, name) ? icons.icons[name]?.body.match(/ d="([^"]+)"/)?.[1] : undefined;
}
