/** Icons are drawn in a square of this side. */
export const ICON_SIDE = 512;

/** Stands in for an icon that does not exist or could not be fetched: a keyhole in a ring. */
export const UNKNOWN_ICON =
  'M256 32a224 224 0 1 1 0 448a224 224 0 1 1 0-448zm0 36a188 188 0 1 0 0 376a188 188 0 1 0 0-376zm-32 190a68 68 0 1 1 64 0l32 122h-128z';

export const ICON_CREDIT = 'Emblems by Lorc, Delapouite and the other artists of game-icons.net, under CC BY 3.0';

export function isIconName(name: string): boolean {
  return /^[a-z0-9-]{1,60}$/.test(name);
}

/** Gives an icon's path data, if there is such an icon. */
export type IconOutlines = (name: string) => string | undefined;
