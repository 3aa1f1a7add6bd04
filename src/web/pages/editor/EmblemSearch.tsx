import { type ReactElement, useDeferredValue, useMemo, useState } from 'react';
import type { Card, GameName } from '../../../edition/edition.js';
import type { Pack } from '../../../edition/limits.js';
import { SPARE_EMBLEMS } from '../../../edition/looks/emblem-words.js';
import { emblemsFor, searchEmblems } from '../../../edition/looks/emblems.js';
import { Emblem } from '../../ui/art/Emblem.js';
import { TextField } from '../../ui/fields.js';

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
  const wanted = useDeferredValue(words.trim());
  const emblems = useMemo(() => {
    const found = wanted
      ? searchEmblems(wanted)
      : [first, ...emblemsFor(card.name, pack), ...SPARE_EMBLEMS[game][pack]];
    return [...new Set(found)].slice(0, MOST_SHOWN);
  }, [wanted, first, card.name, game, pack]);
  const count = emblems.length === 0 ? 'None found. Try a simpler word, in English.' : `${emblems.length} found.`;
  return (
    <div className="field">
      <TextField
        type="search"
        label="Search for an emblem"
        placeholder="cat, guitar, coffee…"
        autoComplete="off"
        value={words}
        onChange={setWords}
      />
      <p className="field-hint" role="status">
        {wanted ? count : 'Some ideas, out of more than 4,000.'}
      </p>
      <div className="editor-emblems" role="radiogroup" aria-label="Emblem">
        {emblems.map((icon) => (
          <label key={icon} title={icon.replaceAll('-', ' ')}>
            <input
              type="radio"
              name="emblem"
              aria-label={icon.replaceAll('-', ' ')}
              checked={icon === card.icon && !card.picture}
              onChange={() => onChoose(icon)}
            />
            <Emblem icon={icon} size={36} />
          </label>
        ))}
      </div>
    </div>
  );
}
