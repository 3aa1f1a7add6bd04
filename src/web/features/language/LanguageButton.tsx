import { lazy, type ReactElement, Suspense, useState } from 'react';
import { t } from '../../../i18n/format.js';
import { Button } from '../../ui/Button.js';
import { Glyph } from '../../ui/Glyph.js';
import { languageWords } from './words.js';

const LanguageDialog = lazy(() => import('./LanguageDialog.js'));

/** It always has the globe, for someone who cannot read the page as it is. */
export function LanguageButton({ bare = false }: { readonly bare?: boolean }): ReactElement {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button variant={bare ? 'quiet' : 'plain'} aria-label={t(languageWords.title())} onClick={() => setOpen(true)}>
        <Glyph name="globe" />
        {!bare && t(languageWords.title())}
      </Button>
      <Suspense>{open && <LanguageDialog onClose={() => setOpen(false)} />}</Suspense>
    </>
  );
}
