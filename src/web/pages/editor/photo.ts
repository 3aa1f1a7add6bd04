import { accept, type Outcome, refuse } from '../../../core/refusal.js';
import { photoWords } from './words.js';

/** In pixels: about 200 to the inch on a printed card. */
export const PHOTO_SIDE = 360;
const QUALITY = 0.82;
const MAX_PHOTO_BYTES = 40 * 2 ** 20;

/** A square of a photo. `across` and `down` run from 0, against the left or the top, to 1. */
export interface Crop {
  readonly zoom: number;
  readonly across: number;
  readonly down: number;
}

/** The browser turns the photo the right way up as it reads it. */
export async function openPhoto(file: Blob): Promise<Outcome<ImageBitmap>> {
  if (file.size > MAX_PHOTO_BYTES)
    return refuse('too-large', photoWords.tooLarge({ megabytes: MAX_PHOTO_BYTES / 2 ** 20 }));
  try {
    return accept(await createImageBitmap(file));
  } catch {
    return refuse('malformed', photoWords.unreadable());
  }
}

export function cropSide({ width, height }: ImageBitmap, { zoom }: Crop): number {
  return Math.min(width, height) / zoom;
}

export function drawCrop(canvas: HTMLCanvasElement, photo: ImageBitmap, crop: Crop): void {
  const pen = canvas.getContext('2d');
  if (!pen) return;
  const side = cropSide(photo, crop);
  // A JPEG would make what is see-through black.
  pen.fillStyle = '#fff';
  pen.fillRect(0, 0, PHOTO_SIDE, PHOTO_SIDE);
  pen.imageSmoothingQuality = 'high';
  const [left, top] = [(photo.width - side) * crop.across, (photo.height - side) * crop.down];
  pen.drawImage(photo, left, top, side, side, 0, 0, PHOTO_SIDE, PHOTO_SIDE);
}

/** Only pixels pass through a canvas, so where and when the photo was taken is left behind. */
export function pictureOf(canvas: HTMLCanvasElement): string {
  return canvas.toDataURL('image/jpeg', QUALITY);
}
