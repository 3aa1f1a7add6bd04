import { create } from 'qrcode';
import { type ReactElement, useMemo } from 'react';
import styles from './QrCode.module.css';

const QUIET_ZONE = 4;

function modulesOf(text: string): { readonly side: number; readonly path: string } {
  const { size, data } = create(text).modules;
  const squares = [...data].map((dark, index) =>
    dark ? `M${(index % size) + QUIET_ZONE} ${Math.floor(index / size) + QUIET_ZONE}h1v1h-1z` : '',
  );
  return { side: size + 2 * QUIET_ZONE, path: squares.join('') };
}

export default function QrDrawing({ text, label }: { readonly text: string; readonly label: string }): ReactElement {
  const { side, path } = useMemo(() => modulesOf(text), [text]);
  return (
    <svg
      className={styles.qr}
      viewBox={`0 0 ${side} ${side}`}
      role="img"
      aria-label={label}
      shapeRendering="crispEdges"
    >
      <rect width={side} height={side} fill="#fff" />
      <path d={path} fill="#000" />
    </svg>
  );
}
