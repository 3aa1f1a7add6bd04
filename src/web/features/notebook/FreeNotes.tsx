import type { ReactElement } from 'react';
import { TextArea } from '../../ui/fields.js';
import { MAX_TEXT_LENGTH } from './own-notes.js';
import type { Pencil } from './use-pencil.js';

export function FreeNotes({ pencil: { own, write } }: { readonly pencil: Pencil }): ReactElement {
  const full = own.text.length >= MAX_TEXT_LENGTH;
  return (
    <TextArea
      label="Your notes"
      hideLabel
      className="pad-free"
      placeholder="Hunches, bluffs, who keeps asking about what… Only you can read this."
      rows={7}
      maxLength={MAX_TEXT_LENGTH}
      error={full ? `The page is full: it holds ${MAX_TEXT_LENGTH} characters.` : null}
      value={own.text}
      onChange={(text) => write({ ...own, text })}
    />
  );
}
