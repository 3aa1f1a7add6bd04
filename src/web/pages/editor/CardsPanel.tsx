import { type DragEvent, type ReactElement, useState, useSyncExternalStore } from 'react';
import { nounOf } from '../../../edition/check/faults.js';
import type { Edition } from '../../../edition/edition.js';
import { PACK_SIZES, PACKS, type Pack } from '../../../edition/limits.js';
import { t } from '../../../i18n/format.js';
import { kitFaultWords } from '../../../print/fault-words.js';
import { CardBack } from '../../ui/art/CardBack.js';
import { isOutOfReach, onIconLoaded } from '../../ui/art/icon-store.js';
import { FileButton } from '../../ui/Button.js';
import { classes } from '../../ui/classes.js';
import { Notice } from '../../ui/Notice.js';
import { CardDialog } from './CardDialog.js';
import styles from './CardsPanel.module.css';
import { cardsOf, type Draft, withArt } from './draft.js';
import { PreviewCard } from './PreviewCard.js';
import { PHOTO_TYPES } from './photo.js';
import { SparePhotos } from './SparePhotos.js';
import shared from './shared.module.css';
import type { Change } from './use-draft.js';
import { cardEditorWords, photoWords } from './words.js';

interface CardsProps {
  readonly draft: Draft;
  readonly preview: Edition;
  readonly change: Change;
  /** With the card that they were dropped on, if any. */
  readonly onFiles: (files: readonly File[], card?: number) => void;
}

/** Every card as it will look, each a button that changes its art. Backs stand for the cards still needed. */
export function CardsPanel({ draft, preview, change, onFiles }: CardsProps): ReactElement {
  const [open, setOpen] = useState<{ readonly pack: Pack; readonly id: number } | null>(null);
  const faces = (pack: Pack) => {
    const lines = cardsOf(draft, pack);
    return preview[pack].flatMap((card, index) => (lines[index] ? { card, line: lines[index] } : []));
  };
  const [under, setUnder] = useState<number | null>(null);
  const drop = (event: DragEvent, id: number): void => {
    event.preventDefault();
    setUnder(null);
    onFiles([...event.dataTransfer.files], id);
  };
  const lacksEmblems = useSyncExternalStore(onIconLoaded, () =>
    PACKS.some((pack) => preview[pack].some(({ icon }) => isOutOfReach(icon))),
  );
  const chosen = open && faces(open.pack).find(({ line }) => line.id === open.id);
  return (
    <section className={classes('panel stack', styles.cards)}>
      <div className={shared.head}>
        <h2>{t(cardEditorWords.heading())}</h2>
        <FileButton multiple accept={PHOTO_TYPES} onFile={(_, files) => onFiles(files)}>
          {t(photoWords.addMany())}
        </FileButton>
      </div>
      <p className="soft">{t(cardEditorWords.help())}</p>
      {lacksEmblems && <Notice>{t(kitFaultWords.emblemsOffline())}</Notice>}
      <SparePhotos draft={draft} change={change} />
      {PACKS.map((pack) => (
        <ul key={pack} className={styles.pack} aria-label={t(cardEditorWords.pack({ noun: nounOf(draft.game, pack) }))}>
          {faces(pack).map(({ card, line }) => (
            <li key={line.id}>
              <button
                type="button"
                className={classes(styles.card, under === line.id && styles.under)}
                onDragOver={() => setUnder(line.id)}
                onDragLeave={() => setUnder(null)}
                onDrop={(event) => drop(event, line.id)}
                aria-label={t(cardEditorWords.change({ noun: nounOf(draft.game, pack), name: card.name }))}
                onClick={() => setOpen({ pack, id: line.id })}
              >
                <PreviewCard game={preview.game} pack={pack} compact {...card} />
              </button>
            </li>
          ))}
          {[0, 1, 2, 3].slice(faces(pack).length, PACK_SIZES[pack].min).map((place) => (
            <li key={`blank ${place}`} className={styles.blank} aria-hidden="true">
              <CardBack game={preview.game} title={preview.title} />
            </li>
          ))}
        </ul>
      ))}
      {open && chosen && (
        <CardDialog
          game={draft.game}
          pack={open.pack}
          {...chosen}
          onChange={(art) =>
            change((before) => withArt(before, open.pack, open.id, art), `${open.id} ${Object.keys(art)}`)
          }
          onClose={() => setOpen(null)}
        />
      )}
    </section>
  );
}
