import { accept, type Outcome, refuse } from '../core/refusal.js';
import type { Card } from '../edition/edition.js';
import { card } from '../i18n/message.js';
import { kitFaultWords } from './fault-words.js';

/**
 * Redraws a picture upright, in sRGB and without its metadata: a JPEG as a JPEG, and a PNG with 8 bits a colour and no
 * palette or interlacing. PDFKit garbles several other kinds. Gives a data address, or null for a damaged picture.
 */
export type Redraw = (uri: string) => Promise<string | null>;

/** In pixels: over 450 to the inch along the whole of a card. */
export const LONGEST_SIDE = 1600;
export const JPEG_QUALITY = 92;

/** Each card's picture as it is to be printed. One at a time, since a decoded photo is large. */
export async function redrawPictures(cards: readonly Card[], redraw: Redraw): Promise<Outcome<Map<string, string>>> {
  const pictures = new Map<string, string>();
  for (const { name, picture } of cards) {
    if (!picture || pictures.has(picture)) continue;
    const redrawn = /^data:image\/(png|jpeg);base64,/.test(picture) ? await redraw(picture) : null;
    if (redrawn === null) return refuse('malformed', kitFaultWords.damagedPicture({ name: card(name) }));
    pictures.set(picture, redrawn);
  }
  return accept(pictures);
}
