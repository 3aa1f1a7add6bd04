import { type ComponentProps, lazy, type ReactElement, Suspense } from 'react';
import styles from './QrCode.module.css';

const QrDrawing = lazy(() => import('./QrDrawing.js'));

/** Its place is kept while the encoder is fetched. */
export function QrCode(props: ComponentProps<typeof QrDrawing>): ReactElement {
  return (
    <Suspense fallback={<svg className={styles.qr} viewBox="0 0 1 1" aria-hidden />}>
      <QrDrawing {...props} />
    </Suspense>
  );
}
