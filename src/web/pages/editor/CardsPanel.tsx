import { type ReactElement, useState } from 'react';
import { nounOf } from '../../../edition/check/faults.js';
import type { Edition } from '../../../edition/edition.js';
import { PACK_SIZES, PACKS, type Pack } from '../../../edition/limits.js';
import { CardBack } from '../../ui/art/CardBack.js';
import { CardDialog } from './CardDialog.js';
import { cardsOf, type Draft, withArt } from './draft.js';
import { PreviewCard } from './PreviewCard.js';
import { labelOf } from './review.js';
import type { Change } from './use-draft.js';

interface CardsProps {
  readonly draft: Draft;
  readonly preview: Edition;
  readonly change: Change;
}

/** Every card as it will look, each a button that changes its art. Backs stand for the cards still needed. */
export function CardsPanel({ draft, preview, change }: CardsProps): ReactElement {
  const [open, setOpen] = useState<{ readonly pack: Pack; readonly id: number } | null>(null);
  const faces = (pack: Pack) => {
    const lines = cardsOf(draft, pack);
    return preview[pack].flatMap((card, index) => (lines[index] ? { card, line: lines[index] } : []));
  };
  const chosen = open && faces(open.pack).find(({ line }) => line.id === open.id);
  return (
    <section className="panel stack editor-cards">
      <div className="editor-head">
        <h2>The cards</h2>
        <p className="soft">Choose one to change its emblem or add a photo.</p>
      </div>
      {PACKS.map((pack) => (
        <ul key={pack} className="editor-pack" aria-label={`${labelOf(draft.game, pack)} cards`}>
          {faces(pack).map(({ card, line }) => (
            <li key={line.id}>
              <button
                type="button"
                className="editor-card"
                aria-label={`Change the ${nounOf(draft.game, pack)} ${card.name}`}
                onClick={() => setOpen({ pack, id: line.id })}
              >
                <PreviewCard game={preview.game} pack={pack} compact {...card} />
              </button>
            </li>
          ))}
          {[0, 1, 2, 3].slice(faces(pack).length, PACK_SIZES[pack].min).map((place) => (
            <li key={`blank ${place}`} className="editor-blank" aria-hidden="true">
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
