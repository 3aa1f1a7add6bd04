import { type ReactElement, useMemo, useState } from 'react';
import type { Card, GameName } from '../../../edition/edition.js';
import type { Pack } from '../../../edition/limits.js';
import { emblemsFor, searchEmblems, spareEmblems } from '../../../edition/looks/emblems.js';
import { t } from '../../../i18n/format.js';
import { Emblem } from '../../ui/art/Emblem.js';
import { classes } from '../../ui/classes.js';
import { TextField } from '../../ui/fields.js';
import styles from './EmblemSearch.module.css';
import { useSettled } from './use-settled.js';
import { cardEditorWords } from './words.js';

interface EmblemSearchProps {
  readonly game: GameName;
  readonly pack: Pack;
  readonly card: Card;
  readonly onChoose: (icon: string) => void;
}

const MOST_SHOWN = 48;

export function EmblemSearch({ game, pack, card, onChoose }: EmblemSearchProps): ReactElement {
  const [words, setWords] = useState('');
  const [first] = useState(card.icon);
  const wanted = useSettled(words.trim());
  const emblems = useMemo(() => {
    const found = wanted ? searchEmblems(wanted) : [first, ...emblemsFor(card.name, pack), ...spareEmblems(game, pack)];
    return [...new Set(found)].slice(0, MOST_SHOWN);
  }, [wanted, first, card.name, game, pack]);
  const isChosen = (icon: string): boolean => icon === card.icon;
  return (
    <div className="field">
      <TextField
        type="search"
        label={t(cardEditorWords.search())}
        placeholder={t(cardEditorWords.searchExample())}
        autoComplete="off"
        value={words}
        onChange={setWords}
      />
      <p className="field-hint" role="status">
        {t(wanted ? cardEditorWords.found({ count: emblems.length }) : cardEditorWords.ideas({ count: 4000 }))}
      </p>
      <div className={styles.emblems} role="radiogroup" aria-label={t(cardEditorWords.emblem())}>
        {emblems.map((icon) => (
          <label
            key={icon}
            lang="en"
            translate="no"
            className={classes(isChosen(icon) && styles.chosen)}
            title={icon.replaceAll('-', ' ')}
          >
            <input
              type="radio"
              name="emblem"
              aria-label={icon.replaceAll('-', ' ')}
              checked={isChosen(icon)}
              onChange={() => onChoose(icon)}
            />
            <Emblem icon={icon} size={36} />
          </label>
        ))}
      </div>
    </div>
  );
}
