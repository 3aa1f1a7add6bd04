import type { ReactElement } from 'react';
import { t } from '../../../i18n/format.js';
import { TextArea } from '../../ui/fields.js';
import styles from './FreeNotes.module.css';
import { MAX_TEXT_LENGTH } from './own-notes.js';
import type { Pencil } from './use-pencil.js';
import { padWords } from './words.js';

export function FreeNotes({ pencil: { own, shared, write } }: { readonly pencil: Pencil }): ReactElement {
  const full = own.text.length >= MAX_TEXT_LENGTH;
  return (
    <TextArea
      label={t(padWords.ownNotes())}
      hideLabel
      className={styles.notes}
      placeholder={t(shared ? padWords.teamNotesHint() : padWords.ownNotesHint())}
      rows={7}
      maxLength={MAX_TEXT_LENGTH}
      error={full ? t(padWords.ownNotesFull({ most: MAX_TEXT_LENGTH })) : null}
      value={own.text}
      onChange={(text) => write({ ...own, text })}
    />
  );
}
