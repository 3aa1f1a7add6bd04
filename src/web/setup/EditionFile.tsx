import { type ReactElement, useState } from 'react';
import { type Outcome, refuse } from '../../core/refusal.js';
import type { Edition } from '../../edition/edition.js';
import { MAX_EDITION_BYTES } from '../../edition/limits.js';
import { FileButton } from '../ui/Button.js';
import { Notice } from '../ui/Notice.js';
import { customEdition } from './custom-edition.js';

async function editionIn(file: File): Promise<Outcome<Edition>> {
  if (file.size > MAX_EDITION_BYTES) {
    return refuse('too-large', `An edition may be at most ${MAX_EDITION_BYTES / 2 ** 20} MB.`);
  }
  try {
    const [{ decodeText }, { readEdition }, bytes] = await Promise.all([
      import('../../edition/text.js'),
      import('../../edition/read.js'),
      file.arrayBuffer(),
    ]);
    const text = decodeText(new Uint8Array(bytes));
    return text.ok ? readEdition(text.value) : text;
  } catch {
    return refuse('unavailable', 'It could not be read. Check your connection, and that the file is still there.');
  }
}

export function EditionFile({ onEdition }: { readonly onEdition: (edition: Edition) => void }): ReactElement {
  const [fault, setFault] = useState<string | null>(null);
  const open = async (file: File): Promise<void> => {
    const edition = await editionIn(file);
    setFault(edition.ok ? null : `${file.name} cannot be played.\n${edition.refusal.message}`);
    if (!edition.ok) return;
    customEdition.set(edition.value);
    onEdition(edition.value);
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
