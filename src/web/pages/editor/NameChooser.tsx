import type { ReactElement } from 'react';
import { range } from '../../../core/lists.js';
import { nounOf } from '../../../edition/check/faults.js';
import type { GameName } from '../../../edition/edition.js';
import { PACK_SIZES } from '../../../edition/limits.js';
import { nounWords } from '../../../edition/nouns.js';
import { t } from '../../../i18n/format.js';
import { Button } from '../../ui/Button.js';
import styles from './SheetDialog.module.css';
import shared from './shared.module.css';
import type { Offer } from './sheet-choice.js';
import { sheetWords } from './words.js';

interface NameChooserProps extends Offer {
  readonly game: GameName;
  readonly onChange: (chosen: readonly number[]) => void;
}

export function NameChooser({ game, pack, names, chosen, onChange }: NameChooserProps): ReactElement {
  const { max } = PACK_SIZES[pack];
  const [count, found] = [chosen.length, names.length];
  const toggle = (place: number): void =>
    onChange(range(found).filter((each) => chosen.includes(each) !== (each === place)));
  return (
    <fieldset className="field">
      <legend>
        <h3>{t(nounWords.heading({ noun: nounOf(game, pack) }))}</h3>
      </legend>
      <div className={shared.head}>
        <p className={count > max ? 'field-error' : 'soft'} role="status">
          {t(found > max ? sheetWords.tooMany({ found, max, count }) : sheetWords.chosen({ found, count }))}
        </p>
        <Button variant="quiet" onClick={() => onChange(count > 0 ? [] : range(Math.min(found, max)))}>
          {t(count > 0 ? sheetWords.none() : found > max ? sheetWords.first({ max }) : sheetWords.all())}
        </Button>
      </div>
      <div className={styles.names}>
        {range(found).map((place) => (
          <label key={place}>
            <input type="checkbox" checked={chosen.includes(place)} onChange={() => toggle(place)} />
            <bdi>{names[place]}</bdi>
          </label>
        ))}
      </div>
    </fieldset>
  );
}
