import { JPEG_QUALITY, LONGEST_SIDE, type Redraw } from '../../../print/pictures.js';

/** Runs in the page at the worker's request, since a worker has no canvas before Safari 16.4. */
export const redraw: Redraw = async (uri) => {
  const image = new Image();
  const loaded = await new Promise<boolean>((resolve) => {
    image.onload = () => resolve(true);
    image.onerror = () => resolve(false);
    image.src = uri;
  });
  if (!loaded) return null;
  const scale = Math.min(1, LONGEST_SIDE / Math.max(image.naturalWidth, image.naturalHeight));
  const canvas = document.createElement('canvas');
  canvas.width = Math.ceil(image.naturalWidth * scale);
  canvas.height = Math.ceil(image.naturalHeight * scale);
  const context = canvas.getContext('2d');
  if (!context) throw new Error('There is no memory left for pictures.');
  context.imageSmoothingQuality = 'high';
  context.drawImage(image, 0, 0, canvas.width, canvas.height);
  const redrawn = canvas.toDataURL(uri.startsWith('data:image/png') ? 'image/png' : 'image/jpeg', JPEG_QUALITY / 100);
  // Safari is slow to free a canvas, and allows few.
  canvas.width = 0;
  return redrawn;
};
