import type { ReactElement } from 'react';
import type { RoomPair } from '../../../edition/check/passages.js';
import type { Card } from '../../../edition/edition.js';
import { t } from '../../../i18n/format.js';
import { SelectField } from '../../ui/fields.js';
import shared from './shared.module.css';
import { painterWords } from './words.js';

interface PassagesProps {
  readonly rooms: readonly Card[];
  readonly passages: readonly RoomPair[];
  readonly onChange: (passages: RoomPair[]) => void;
}

const NONE = -1;

/** Where each room's passage leads. Choosing one closes any other from either end, so no room can have two. */
export function Passages({ rooms, passages, onChange }: PassagesProps): ReactElement {
  const join = (from: number, to: number): void => {
    const others = passages.filter((pair) => !pair.includes(from) && !pair.includes(to));
    onChange(to === NONE ? others : [...others, [from, to]]);
  };
  const choices = rooms.map(({ name }, value) => ({ value, label: name }));
  return (
    <fieldset className="field">
      <legend>
        <h3>{t(painterWords.passages())}</h3>
      </legend>
      <div className={shared.fields}>
        {choices.map(({ value: room, label }) => (
          <SelectField
            key={room}
            label={t(painterWords.passageFrom({ room: label }))}
            options={[
              { value: NONE, label: t(painterWords.noPassage()) },
              ...choices.filter(({ value }) => value !== room),
            ]}
            value={passages.find((pair) => pair.includes(room))?.find((end) => end !== room) ?? NONE}
            onChange={(to) => join(room, to)}
          />
        ))}
      </div>
    </fieldset>
  );
}
