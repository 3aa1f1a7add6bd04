import { type PointerEvent, type ReactElement, useEffect, useRef, useState } from 'react';
import { t } from '../../../i18n/format.js';
import { Button } from '../../ui/Button.js';
import { Dialog } from '../../ui/Dialog.js';
import styles from './PhotoCropper.module.css';
import { type Crop, cropSide, drawCrop, type OpenPhoto, PHOTO_SIDE, pictureOf } from './photo.js';
import { photoWords } from './words.js';

interface PhotoCropperProps {
  readonly opened: OpenPhoto;
  /** With the picture, unless it was abandoned. */
  readonly onClose: (picture?: string) => void;
}

const SLIDERS = [
  { key: 'zoom', label: photoWords.zoom(), min: 1, max: 5, step: 0.1 },
  { key: 'across', label: photoWords.across(), min: 0, max: 1, step: 0.02 },
  { key: 'down', label: photoWords.down(), min: 0, max: 1, step: 0.02 },
] as const;

export function PhotoCropper({ opened, onClose }: PhotoCropperProps): ReactElement {
  const { photo } = opened;
  const [crop, setCrop] = useState(opened.crop);
  const [canvas, setCanvas] = useState<HTMLCanvasElement | null>(null);
  const grip = useRef<{ x: number; y: number; crop: Crop } | null>(null);
  useEffect(() => {
    if (canvas) drawCrop(canvas, photo, crop);
  }, [canvas, photo, crop]);

  const drag = (event: PointerEvent<HTMLCanvasElement>): void => {
    if (!grip.current || !event.currentTarget.hasPointerCapture(event.pointerId)) return;
    const { x, y, crop: from } = grip.current;
    const side = cropSide(photo, from);
    const scale = side / event.currentTarget.clientWidth;
    const slide = (start: number, moved: number, length: number): number =>
      Math.min(1, Math.max(0, start - (moved * scale) / Math.max(1, length - side)));
    setCrop({
      ...from,
      across: slide(from.across, event.clientX - x, photo.width),
      down: slide(from.down, event.clientY - y, photo.height),
    });
  };
  const use = (
    <Button variant="primary" onClick={() => onClose(pictureOf({ ...opened, crop }))}>
      {t(photoWords.use())}
    </Button>
  );
  return (
    <Dialog title={t(photoWords.crop())} onClose={() => onClose()} actions={use}>
      <div className={styles.crop}>
        <canvas
          ref={setCanvas}
          width={PHOTO_SIDE}
          height={PHOTO_SIDE}
          role="img"
          aria-label={t(photoWords.cropped())}
          onPointerDown={(event) => {
            event.currentTarget.setPointerCapture(event.pointerId);
            grip.current = { x: event.clientX, y: event.clientY, crop };
          }}
          onPointerMove={drag}
        />
      </div>
      {SLIDERS.map(({ key, label, ...limits }) => (
        <label key={key} className={styles.slider}>
          {t(label)}
          <input
            type="range"
            {...limits}
            value={crop[key]}
            onChange={({ target }) => setCrop({ ...crop, [key]: target.valueAsNumber })}
          />
        </label>
      ))}
      <p className="field-hint">{t(photoWords.privacy())}</p>
    </Dialog>
  );
}
