import type { ReactElement } from 'react';
import { PACKS } from '../../../edition/limits.js';
import { t } from '../../../i18n/format.js';
import { Button } from '../../ui/Button.js';
import { SelectField } from '../../ui/fields.js';
import { Glyph } from '../../ui/Glyph.js';
import { cardsOf, type Draft } from './draft.js';
import { sparePhotos, withoutSpare, withPhoto } from './draft-photos.js';
import styles from './SparePhotos.module.css';
import type { Change } from './use-draft.js';
import { photoWords } from './words.js';

const NOBODY = 0;

/** Photos that have no card, each with a list of the cards that it could go to. */
export function SparePhotos({
  draft,
  change,
}: {
  readonly draft: Draft;
  readonly change: Change;
}): ReactElement | null {
  const spares = sparePhotos(draft);
  if (spares.length === 0) return null;
  const options = PACKS.flatMap((pack) => cardsOf(draft, pack)).map(({ id, name, picture }) => ({
    value: id,
    label: picture ? t(photoWords.hasOne({ name })) : name,
  }));
  return (
    <div className="stack">
      <h3>{t(photoWords.spares({ count: spares.length }))}</h3>
      <ul className={styles.spares}>
        {spares.map(({ id, name, picture = '' }) => (
          <li key={id}>
            <img src={picture} alt="" />
            <SelectField
              label={name}
              value={NOBODY}
              options={[{ value: NOBODY, label: t(photoWords.giveTo()), disabled: true }, ...options]}
              onChange={(card) => change((before) => withPhoto(withoutSpare(before, id), card, picture))}
            />
            <Button
              variant="quiet"
              aria-label={t(photoWords.discard({ name }))}
              onClick={() => change((before) => withoutSpare(before, id))}
            >
              <Glyph name="close" />
            </Button>
          </li>
        ))}
      </ul>
    </div>
  );
}
