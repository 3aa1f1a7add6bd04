import { type ReactElement, useState } from 'react';
import type { Outcome } from '../../../core/refusal.js';
import type { Edition } from '../../../edition/edition.js';
import { MAX_EDITION_BYTES } from '../../../edition/limits.js';
import { FileButton } from '../../ui/Button.js';
import { Notice } from '../../ui/Notice.js';
import { readFile } from '../../ui/read-file.js';
import { customEdition } from '../game/custom-edition.js';

function editionIn(file: File): Promise<Outcome<Edition>> {
  return readFile(file, MAX_EDITION_BYTES, async (text) =>
    (await import('../../../edition/read.js')).readEdition(text),
  );
}

/** The edition becomes this browser's custom one. */
export function EditionFile({ onEdition }: { readonly onEdition?: (edition: Edition) => void }): ReactElement {
  const [fault, setFault] = useState<string | null>(null);
  const open = async (file: File): Promise<void> => {
    const edition = await editionIn(file);
    setFault(edition.ok ? null : `${file.name} cannot be played.\n${edition.refusal.message}`);
    if (!edition.ok) return;
    customEdition.set(edition.value);
    onEdition?.(edition.value);
  };
  return (
    <>
      <FileButton accept=".yaml,.yml,.json" onFile={open}>
        Open an edition file
      </FileButton>
      {fault && <Notice tone="error">{fault}</Notice>}
    </>
  );
}
