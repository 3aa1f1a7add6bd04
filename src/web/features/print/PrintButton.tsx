import { lazy, type ReactElement, type ReactNode, Suspense, useState } from 'react';
import type { Edition } from '../../../edition/edition.js';
import { Button } from '../../ui/Button.js';

const PrintDialog = lazy(() => import('./PrintDialog.js'));

export function PrintButton({ edition, children }: { edition: Edition; children: ReactNode }): ReactElement {
  const [printing, setPrinting] = useState(false);
  return (
    <>
      <Button variant="quiet" onClick={() => setPrinting(true)}>
        {children}
      </Button>
      <Suspense>{printing && <PrintDialog edition={edition} onClose={() => setPrinting(false)} />}</Suspense>
    </>
  );
}
