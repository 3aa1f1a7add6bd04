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

/** Faces are usually above the middle. */
export const FIRST_CROP: Crop = { zoom: 1, across: 0.5, down: 0.3 };

/** Naming no HEIC type is what has an iPhone hand over a JPEG. */
export const PHOTO_TYPES = 'image/*';

export function isPhoto({ name, type }: File): boolean {
  return type.startsWith('image/') || /\.(jpe?g|jfif|png|webp|gif|avif|bmp|tiff?|hei[cf])$/i.test(name);
}

/** By what it holds, since one that was mailed may have been renamed. */
async function isHeic(file: Blob): Promise<boolean> {
  return /ftyp(hei[cxms]|hev[cx]|mif1)/.test(
    await file
      .slice(0, 12)
      .text()
      .catch(() => ''),
  );
}

/** Whatever the browser can show. It turns the photo the right way up as it reads it. */
export async function openPhoto(file: File): Promise<Outcome<HTMLImageElement>> {
  if (file.size > MAX_PHOTO_BYTES)
    return refuse('too-large', photoWords.tooLarge({ megabytes: MAX_PHOTO_BYTES / 2 ** 20 }));
  const photo = new Image();
  const loaded = await new Promise<boolean>((resolve) => {
    photo.onload = () => resolve(photo.width > 0);
    photo.onerror = () => resolve(false);
    photo.src = URL.createObjectURL(file);
  });
  URL.revokeObjectURL(photo.src);
  if (loaded) return accept(photo);
  return refuse('malformed', (await isHeic(file)) ? photoWords.heic() : photoWords.unreadable());
}

export function cropSide({ width, height }: HTMLImageElement, { zoom }: Crop): number {
  return Math.min(width, height) / zoom;
}

export function drawCrop(canvas: HTMLCanvasElement, photo: HTMLImageElement, crop: Crop): void {
  const pen = canvas.getContext('2d');
  if (!pen) return;
  const side = cropSide(photo, crop);
  // A JPEG would make what is see-through black.
  pen.fillStyle = '#fff';
  pen.fillRect(0, 0, PHOTO_SIDE, PHOTO_SIDE);
  pen.imageSmoothingQuality = 'high';
  const scale = PHOTO_SIDE / side;
  const [width, height] = [photo.width * scale, photo.height * scale];
  pen.drawImage(photo, (PHOTO_SIDE - width) * crop.across, (PHOTO_SIDE - height) * crop.down, width, height);
}

/** The files that pictures were cut from while this page has been open, so that they can be cropped again. */
const originals = new Map<string, { readonly file: File; readonly crop: Crop }>();

export interface OpenPhoto {
  readonly file: File;
  readonly photo: HTMLImageElement;
  readonly crop: Crop;
}

/** Only pixels pass through a canvas, so where and when the photo was taken is left behind. */
export function pictureOf({ file, photo, crop }: OpenPhoto): string {
  const canvas = Object.assign(document.createElement('canvas'), { width: PHOTO_SIDE, height: PHOTO_SIDE });
  drawCrop(canvas, photo, crop);
  const picture = canvas.toDataURL('image/jpeg', QUALITY);
  originals.set(picture, { file, crop });
  return picture;
}

/** The file that a picture came from or, failing that, the picture itself. */
export function originalOf(picture: string): Omit<OpenPhoto, 'photo'> {
  const bytes = Uint8Array.from(atob(picture.slice(picture.indexOf(',') + 1)), (byte) => byte.charCodeAt(0));
  return originals.get(picture) ?? { file: new File([bytes], ''), crop: FIRST_CROP };
}
