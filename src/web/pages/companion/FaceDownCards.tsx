import { type ReactElement, useState } from 'react';
import { t } from '../../../i18n/format.js';
import { cardsOf, type FaceDown, type Notes } from '../../../solver/notes.js';
import { Button } from '../../ui/Button.js';
import { Dialog } from '../../ui/Dialog.js';
import { CardPicker } from './CardPicker.js';
import { companionWords } from './words.js';

interface FaceDownCardsProps {
  readonly notes: Notes;
  readonly faceDown: FaceDown;
  readonly onChange: (notes: Notes) => void;
}

/** A look at a face-down card is noted in two taps, and taken back in the same two. */
export function FaceDownCards({ notes, faceDown: { count, seen }, onChange }: FaceDownCardsProps): ReactElement {
  const [open, setOpen] = useState(false);
  const unavailable =
    seen.length < count ? [...notes.hand, ...notes.faceUp] : cardsOf(notes.deck).filter((card) => !seen.includes(card));
  const change = (cards: string[]): void => {
    onChange({ ...notes, faceDown: { count, seen: cards } });
    setOpen(false);
  };
  return (
    <>
      <Button onClick={() => setOpen(true)}>{t(companionWords.faceDownSeen({ seen: seen.length, count }))}</Button>
      {open && (
        <Dialog title={t(companionWords.faceDownTitle())} onClose={() => setOpen(false)}>
          <CardPicker deck={notes.deck} picked={seen} unavailable={unavailable} onChange={change} />
        </Dialog>
      )}
    </>
  );
}
