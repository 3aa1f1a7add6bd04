import type { CSSProperties, ReactElement, ReactNode } from 'react';
import { BUILT_IN } from '../../../edition/built-in.js';
import type { Deck } from '../../../edition/edition.js';
import { PACKS } from '../../../edition/limits.js';
import { t } from '../../../i18n/format.js';
import { card } from '../../../i18n/message.js';
import { packTitleWords } from '../../features/notebook/words.js';
import { classes } from '../../ui/classes.js';
import chips from './chips.module.css';

const CLASSIC_COLOURS = [
  [/\bscarlett?$/i, '#d2232a'],
  [/\bmustard$/i, '#e0b020'],
  [/\bwhite$/i, '#ffffff'],
  [/\bgreen$/i, '#2f8f46'],
  [/\bpeacock$/i, '#2470c4'],
  [/\bplum$/i, '#83409a'],
  [/\bpeach$/i, '#f5b183'],
  [/\bbrunette$/i, '#6f4526'],
  [/^madame rose$/i, '#d9578c'],
  [/\bgr[ae]y$/i, '#8a8d91'],
  [/\borchid$/i, '#e780b8'],
] as const;

/** The colour of a suspect's piece, where we know it: a thumb finds a colour sooner than a name. */
function colourOf(card: string): string | undefined {
  const own = BUILT_IN.clou.suspects.find(({ name }) => name === card);
  return own?.colour ?? CLASSIC_COLOURS.find(([pattern]) => pattern.test(card))?.[1];
}

interface CardChipProps {
  readonly card: string;
  readonly pressed: boolean;
  readonly onPress: () => void;
  readonly disabled?: boolean;
  /** Small print under the name. */
  readonly note?: ReactNode;
}

export function CardChip({ card: name, pressed, onPress, disabled, note }: CardChipProps): ReactElement {
  const colour = colourOf(name);
  return (
    <button
      type="button"
      className={classes(chips.chip, chips.card, colour && chips.striped, !!note && chips.known)}
      style={{ '--stripe': colour } as CSSProperties}
      aria-pressed={pressed}
      disabled={disabled}
      onClick={onPress}
    >
      {t(card(name))} {note && <small>{note}</small>}
    </button>
  );
}

interface CardPickerProps {
  readonly deck: Deck;
  readonly picked: readonly string[];
  readonly onChange: (picked: string[]) => void;
  readonly unavailable?: readonly string[];
}

/** Any number of cards out of a whole deck. */
export function CardPicker({ deck, picked, onChange, unavailable = [] }: CardPickerProps): ReactElement {
  const toggle = (card: string): void =>
    onChange(picked.includes(card) ? picked.filter((other) => other !== card) : [...picked, card]);
  return (
    <>
      {PACKS.map((pack) => (
        <fieldset key={pack}>
          <legend className={chips.legend}>{t(packTitleWords[pack]())}</legend>
          <div className={chips.chips}>
            {deck[pack].map((card) => (
              <CardChip
                key={card}
                card={card}
                pressed={picked.includes(card)}
                disabled={unavailable.includes(card) && !picked.includes(card)}
                onPress={() => toggle(card)}
              />
            ))}
          </div>
        </fieldset>
      ))}
    </>
  );
}
