import type { ReactElement } from 'react';
import { TextArea } from '../../ui/fields.js';
import { MAX_TEXT_LENGTH } from './jottings.js';
import type { Pencil } from './use-jottings.js';

export function FreeNotes({ pencil: { jottings, write } }: { readonly pencil: Pencil }): ReactElement {
  const full = jottings.text.length >= MAX_TEXT_LENGTH;
  return (
    <TextArea
      label="Your notes"
      hideLabel
      className="pad-free"
      placeholder="Hunches, bluffs, who keeps asking about what… Only you can read this."
      rows={7}
      maxLength={MAX_TEXT_LENGTH}
      error={full ? `The page is full: it holds ${MAX_TEXT_LENGTH} characters.` : null}
      value={jottings.text}
      onChange={(text) => write({ ...jottings, text })}
    />
  );
}
