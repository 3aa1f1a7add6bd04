export const PACKS = ['suspects', 'weapons', 'rooms'] as const;
export type Pack = (typeof PACKS)[number];

export const PACK_SIZES: Readonly<Record<Pack, { readonly min: number; readonly max: number }>> = {
  suspects: { min: 3, max: 32 },
  weapons: { min: 3, max: 12 },
  rooms: { min: 4, max: 12 },
};

export const MAX_SEATS = 8;

/** In characters. */
export const MAX_NAME = 60;
export const MAX_TITLE = 100;
export const MAX_TEXT = 300;

export const MAX_PICTURE_BYTES = 2 * 2 ** 20;
/** All of an edition's pictures, so that it still fits in its file once they are written as text. */
export const MAX_ALBUM_BYTES = 5 * 2 ** 20;
/** In pixels. A PNG has to be unpacked to be printed, and a JPEG does not. */
export const MAX_PICTURE_SIDE = { png: 2048, jpeg: 8192 } as const;

export const MAX_EDITION_BYTES = 8 * 2 ** 20;
export const MAX_CAST_BYTES = 8 * 2 ** 20;
