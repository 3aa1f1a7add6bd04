import { type ReactElement, useState } from 'react';
import { reasonOf } from '../../../core/refusal.js';
import type { Card, GameName } from '../../../edition/edition.js';
import { MAX_NAME, MAX_TEXT, type Pack } from '../../../edition/limits.js';
import { t } from '../../../i18n/format.js';
import type { Message } from '../../../i18n/message.js';
import { FaceComposer } from '../../ui/art/FaceComposer.js';
import { Button, FileButton } from '../../ui/Button.js';
import { Dialog } from '../../ui/Dialog.js';
import { TextField } from '../../ui/fields.js';
import { useFileDrop } from '../../ui/files.js';
import { Notice } from '../../ui/Notice.js';
import styles from './CardDialog.module.css';
import { ColourPicker } from './ColourPicker.js';
import type { Line } from './draft.js';
import { EmblemSearch } from './EmblemSearch.js';
import { PhotoCropper } from './PhotoCropper.js';
import { PreviewCard } from './PreviewCard.js';
import { FIRST_CROP, type OpenPhoto, openPhoto, originalOf, PHOTO_TYPES } from './photo.js';
import { cardEditorWords, photoWords } from './words.js';

interface CardDialogProps {
  readonly game: GameName;
  readonly pack: Pack;
  /** As it is drawn, with any supplied art. */
  readonly card: Card;
  readonly line: Line;
  readonly onChange: (art: Partial<Card>) => void;
  readonly onClose: () => void;
}

export function CardDialog({ game, pack, card, line, onChange, onClose }: CardDialogProps): ReactElement {
  const [photo, setPhoto] = useState<OpenPhoto | null>(null);
  const [problem, setProblem] = useState<Message | null>(null);
  // An empty name would take the card, and this dialog, away.
  const [name, setName] = useState(line.name);
  const rename = (typed: string): void => {
    setName(typed);
    if (typed.trim() !== '') onChange({ name: typed });
  };
  const crop = async (source: Omit<OpenPhoto, 'photo'>): Promise<void> => {
    const opened = await openPhoto(source.file);
    setProblem(opened.ok ? null : photoWords.notUsed({ file: source.file.name, reason: reasonOf(opened.refusal) }));
    if (opened.ok) setPhoto({ ...source, photo: opened.value });
  };
  const choosePhoto = (file: File): Promise<void> => crop({ file, crop: FIRST_CROP });
  const { picture } = card;
  const closePhoto = (cropped?: string): void => {
    if (cropped) onChange({ picture: cropped });
    setPhoto(null);
  };
  useFileDrop(choosePhoto, { first: true });
  return (
    <Dialog
      title={card.name}
      wide
      onClose={onClose}
      actions={
        <Button variant="primary" onClick={onClose}>
          {t(cardEditorWords.done())}
        </Button>
      }
    >
      <div className={styles.cardDialog}>
        <div className={styles.cardLarge}>
          <PreviewCard game={game} pack={pack} {...card} />
          <div className="stack">
            <FileButton accept={PHOTO_TYPES} onFile={choosePhoto}>
              {card.picture ? t(photoWords.change()) : t(photoWords.add())}
            </FileButton>
            {picture && <Button onClick={() => crop(originalOf(picture))}>{t(photoWords.crop())}</Button>}
            {picture && (
              <Button variant="quiet" onClick={() => onChange({ picture: undefined })}>
                {t(photoWords.remove())}
              </Button>
            )}
          </div>
        </div>
        <div className="stack">
          {problem && <Notice tone="error">{t(problem)}</Notice>}
          <TextField
            label={t(cardEditorWords.name())}
            autoComplete="off"
            maxLength={MAX_NAME}
            value={name}
            onChange={rename}
          />
          {pack === 'suspects' && !picture && (
            <FaceComposer game={game} card={card} onChange={(face) => onChange({ face })} />
          )}
          <EmblemSearch game={game} pack={pack} card={card} onChoose={(icon) => onChange({ icon })} />
          {picture && <p className="field-hint">{t(cardEditorWords.underPhoto())}</p>}
          <ColourPicker colour={card.colour} onChange={(colour) => onChange({ colour })} />
          <TextField
            label={t(cardEditorWords.flavour())}
            placeholder={t(cardEditorWords.flavourExample())}
            maxLength={MAX_TEXT}
            value={line.text ?? ''}
            onChange={(text) => onChange({ text })}
          />
        </div>
      </div>
      {photo && <PhotoCropper opened={photo} onClose={closePhoto} />}
    </Dialog>
  );
}
