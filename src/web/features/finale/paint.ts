import { ICON_SIDE, UNKNOWN_ICON } from '../../../art/icons.js';
import { FONTS } from '../../../art/lettering.js';
import type { Path, Photo, Shape, Text } from '../../../art/shapes.js';
import { loadIcon } from '../../ui/art/icon-store.js';

type Canvas = CanvasRenderingContext2D;

function paintPath(canvas: Canvas, { d, fill, stroke, weight = 1, dash, opacity = 1 }: Path): void {
  const outline = new Path2D(d);
  canvas.globalAlpha = opacity;
  if (fill && fill !== 'none') {
    canvas.fillStyle = fill;
    canvas.fill(outline);
  }
  if (!stroke || stroke === 'none') return;
  Object.assign(canvas, { strokeStyle: stroke, lineWidth: weight, lineCap: 'round', lineJoin: 'round' });
  canvas.setLineDash(dash ?? []);
  canvas.stroke(outline);
}

async function paintText(canvas: Canvas, { text, x, y, face, size, fill, anchor, maxWidth }: Text): Promise<void> {
  const { family, weight, style } = FONTS[face];
  const font = `${style} ${weight} ${size}px "${family}", "${FONTS.text.family}", sans-serif`;
  // Without the font, the browser's own will do.
  await document.fonts.load(font, text).catch(() => {});
  Object.assign(canvas, { font, fillStyle: fill, textAlign: anchor === 'middle' ? 'center' : (anchor ?? 'start') });
  canvas.fillText(text, x, y, maxWidth);
}

async function paintPhoto(canvas: Canvas, { uri, x, y, width, height }: Photo): Promise<void> {
  const image = new Image();
  image.src = uri;
  await image.decode();
  const scale = Math.max(width / image.width, height / image.height);
  const [across, down] = [image.width * scale, image.height * scale];
  canvas.drawImage(image, x + (width - across) / 2, y + (height - down) / 2, across, down);
}

async function paintShape(canvas: Canvas, shape: Shape): Promise<void> {
  if (shape.kind === 'path') return paintPath(canvas, shape);
  if (shape.kind === 'text') return paintText(canvas, shape);
  if (shape.kind === 'photo') return paintPhoto(canvas, shape);
  if (shape.kind === 'icon') {
    const { name, x, y, size, fill } = shape;
    canvas.transform(size / ICON_SIDE, 0, 0, size / ICON_SIDE, x - size / 2, y - size / 2);
    return paintPath(canvas, { kind: 'path', d: await loadIcon(name).catch(() => UNKNOWN_ICON), fill });
  }
  const { x = 0, y = 0, turn = 0, scale = 1, clip, shapes } = shape;
  canvas.translate(x, y);
  canvas.rotate((turn * Math.PI) / 180);
  canvas.scale(scale, scale);
  if (clip !== undefined) canvas.clip(new Path2D(clip));
  return paint(canvas, shapes);
}

/** Straight on a canvas, since an SVG shown as an image cannot use the page's fonts or photos. */
export async function paint(canvas: Canvas, shapes: readonly Shape[]): Promise<void> {
  for (const shape of shapes) {
    canvas.save();
    await paintShape(canvas, shape);
    canvas.restore();
  }
}
