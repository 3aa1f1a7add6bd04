import { type ReactElement, useState } from 'react';
import type { Outcome } from '../../../core/refusal.js';
import { reasonOf } from '../../../core/refusal.js';
import type { Edition } from '../../../edition/edition.js';
import { MAX_EDITION_BYTES } from '../../../edition/limits.js';
import { t } from '../../../i18n/format.js';
import type { Message } from '../../../i18n/message.js';
import { FileButton } from '../../ui/Button.js';
import { Notice } from '../../ui/Notice.js';
import { readFile } from '../../ui/read-file.js';
import { customEdition } from '../game/custom-edition.js';
import { setupWords } from './words.js';

function editionIn(file: File): Promise<Outcome<Edition>> {
  return readFile(file, MAX_EDITION_BYTES, async (text) =>
    (await import('../../../edition/read.js')).readEdition(text),
  );
}

/** The edition becomes this browser's custom one. */
export function EditionFile({ onEdition }: { readonly onEdition?: (edition: Edition) => void }): ReactElement {
  const [fault, setFault] = useState<Message | null>(null);
  const open = async (file: File): Promise<void> => {
    const edition = await editionIn(file);
    setFault(edition.ok ? null : setupWords.unplayable({ file: file.name, reason: reasonOf(edition.refusal) }));
    if (!edition.ok) return;
    customEdition.set(edition.value);
    onEdition?.(edition.value);
  };
  return (
    <>
      <FileButton accept=".yaml,.yml,.json" onFile={open}>
        {t(setupWords.openEdition())}
      </FileButton>
      {fault && <Notice tone="error">{t(fault)}</Notice>}
    </>
  );
}
