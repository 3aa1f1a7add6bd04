import { type ReactElement, useState } from 'react';
import type { Card, GameName } from '../../../edition/edition.js';
import { MAX_TEXT, type Pack } from '../../../edition/limits.js';
import { longColour } from '../../../edition/looks/colour.js';
import { COLOURS } from '../../../edition/looks/supply-art.js';
import { Button, FileButton } from '../../ui/Button.js';
import { Dialog } from '../../ui/Dialog.js';
import { TextField } from '../../ui/fields.js';
import { useFileDrop } from '../../ui/files.js';
import { Notice } from '../../ui/Notice.js';
import type { Line } from './draft.js';
import { EmblemSearch } from './EmblemSearch.js';
import { PhotoCropper } from './PhotoCropper.js';
import { PreviewCard } from './PreviewCard.js';
import { openPhoto } from './photo.js';
import './CardDialog.css';

interface CardDialogProps {
  readonly game: GameName;
  readonly pack: Pack;
  /** As it is drawn, with any supplied art. */
  readonly card: Card;
  readonly line: Line;
  readonly onChange: (art: Partial<Card>) => void;
  readonly onClose: () => void;
}

const COLOUR_NAMES = [
  'Red',
  'Blue',
  'Yellow',
  'Green',
  'Purple',
  'Orange',
  'Teal',
  'Pink',
  'Brown',
  'Lime',
  'Navy',
  'Grey',
];

function Colours({
  colour,
  onChange,
}: {
  readonly colour: string;
  readonly onChange: (colour: string) => void;
}): ReactElement {
  return (
    <fieldset className="field">
      <legend className="field-label">Colour</legend>
      <div className="editor-colours">
        {COLOURS.suspects.slice(0, COLOUR_NAMES.length).map((swatch, index) => (
          <input
            key={swatch}
            type="radio"
            name="colour"
            aria-label={COLOUR_NAMES[index]}
            style={{ background: swatch }}
            checked={swatch === colour}
            onChange={() => onChange(swatch)}
          />
        ))}
        <input
          type="color"
          aria-label="Another colour"
          value={longColour(colour)}
          onChange={({ target }) => onChange(target.value)}
        />
      </div>
    </fieldset>
  );
}

export function CardDialog({ game, pack, card, line, onChange, onClose }: CardDialogProps): ReactElement {
  const [photo, setPhoto] = useState<ImageBitmap | null>(null);
  const [problem, setProblem] = useState('');
  const choosePhoto = async (file: File): Promise<void> => {
    const opened = await openPhoto(file);
    setProblem(opened.ok ? '' : opened.refusal.message);
    if (opened.ok) setPhoto(opened.value);
  };
  const closePhoto = (picture?: string): void => {
    if (picture) onChange({ picture });
    setPhoto(null);
  };
  const { dropProps } = useFileDrop(choosePhoto);
  return (
    <Dialog
      title={card.name}
      wide
      onClose={onClose}
      actions={
        <Button variant="primary" onClick={onClose}>
          Done
        </Button>
      }
    >
      <div className="editor-card-dialog" {...dropProps}>
        <div className="editor-card-large">
          <PreviewCard game={game} pack={pack} {...card} />
          <div className="stack">
            <FileButton accept="image/*" onFile={choosePhoto}>
              {card.picture ? 'Change the photo' : 'Add a photo'}
            </FileButton>
            {card.picture && (
              <Button variant="quiet" onClick={() => onChange({ picture: undefined })}>
                Remove the photo
              </Button>
            )}
          </div>
        </div>
        <div className="stack">
          {problem && <Notice tone="error">{problem}</Notice>}
          <EmblemSearch
            game={game}
            pack={pack}
            card={card}
            onChoose={(icon) => onChange({ icon, picture: undefined })}
          />
          <Colours colour={card.colour} onChange={(colour) => onChange({ colour })} />
          <TextField
            label="A line of flavour (optional)"
            placeholder="Never at his desk."
            maxLength={MAX_TEXT}
            value={line.text ?? ''}
            onChange={(text) => onChange({ text })}
          />
        </div>
      </div>
      {photo && <PhotoCropper photo={photo} onClose={closePhoto} />}
    </Dialog>
  );
}
