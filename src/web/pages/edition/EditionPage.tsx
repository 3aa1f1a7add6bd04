import { type ReactElement, useEffect, useMemo } from 'react';
import { reasonOf } from '../../../core/refusal.js';
import { readEdition } from '../../../edition/read.js';
import { t } from '../../../i18n/format.js';
import { playEdition } from '../../features/game/custom-edition.js';
import { LinkButton } from '../../ui/Button.js';
import { Notice } from '../../ui/Notice.js';
import { useFragment } from '../../ui/navigation.js';
import { Page } from '../../ui/Page.js';
import { unpack } from '../../ui/packed.js';
import { editionPageWords } from './words.js';

/** Opens the edition that a link holds. */
export default function EditionPage(): ReactElement | null {
  const packed = useFragment('edition') ?? '';
  const edition = useMemo(() => {
    const text = unpack(packed);
    return text.ok ? readEdition(text.value) : text;
  }, [packed]);
  useEffect(() => {
    if (edition.ok) playEdition(edition.value, { replace: true });
  }, [edition]);
  if (edition.ok) return null;
  return (
    <Page title={t(editionPageWords.cannotOpen())} width="narrow">
      <Notice tone="error">{t(reasonOf(edition.refusal))}</Notice>
      <div className="row">
        <LinkButton href="/play/custom">{t(editionPageWords.openFile())}</LinkButton>
      </div>
    </Page>
  );
}
