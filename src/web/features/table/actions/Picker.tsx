import { type ReactElement, type ReactNode, useEffect, useId, useRef } from 'react';
import type { Edition } from '../../../../edition/edition.js';
import { t } from '../../../../i18n/format.js';
import type { Message, Value } from '../../../../i18n/message.js';
import { card } from '../../../../i18n/message.js';
import { Button } from '../../../ui/Button.js';
import { classes } from '../../../ui/classes.js';
import { Glyph } from '../../../ui/Glyph.js';
import { FaceToken } from '../../game/Face.js';
import { dropSecondClick } from './clicks.js';
import styles from './Picker.module.css';
import { tilesFor } from './tiles.js';
import type { Acting } from './use-acting.js';
import { Warning } from './Warning.js';
import { actionWords } from './words.js';

interface PickerProps {
  readonly title: Value;
  /** What will follow, by the rules. */
  readonly rule?: Message;
  readonly acting: Acting;
  /** The label of the button that goes ahead. */
  readonly confirm: Message;
  /** Why it cannot go ahead yet. */
  readonly lacking?: Message | null;
  readonly onConfirm: () => void;
  /** Steps back within the picker, where there is a step to go back to. */
  readonly onBack?: () => void;
  readonly children: ReactNode;
}

/** A panel over the board. It is not modal, so the notebook can be read and marked while it is open. */
export function Picker({
  title,
  rule,
  acting,
  confirm,
  lacking,
  onConfirm,
  onBack,
  children,
}: PickerProps): ReactElement {
  const id = useId();
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.focus({ preventScroll: true }), []);
  return (
    <form
      className={classes(styles.picker, acting.picker?.opensUnasked && styles.late)}
      data-picker={acting.picker?.type}
      aria-labelledby={id}
      onSubmit={(event) => {
        event.preventDefault();
        if (!lacking) return onConfirm();
        acting.object(lacking);
        event.currentTarget.querySelector('[data-unchosen]')?.scrollIntoView({ block: 'nearest' });
      }}
      onKeyDown={({ key }) => key === 'Escape' && acting.open(null)}
    >
      <div className={styles.body}>
        <h2 ref={heading} id={id} tabIndex={-1} data-first>
          {t(title)}
        </h2>
        {rule && <p className={classes(styles.rule, 'soft')}>{t(rule)}</p>}
        {children}
      </div>
      <div className={styles.foot}>
        <Warning role="alert">{acting.objection}</Warning>
        <Button onClick={() => acting.open(null)}>{t(actionWords.cancel())}</Button>
        {onBack && <Button onClick={onBack}>{t(actionWords.change())}</Button>}
        <Button type="submit" variant="primary" aria-disabled={Boolean(lacking)} onClick={dropSecondClick}>
          <Glyph name="check" />
          {t(confirm)}
        </Button>
      </div>
    </form>
  );
}

export interface Tile {
  readonly value: string;
  /** Defaults to the value, which is then a card's name, and is shown with its emblem. */
  readonly label?: Message;
  readonly tag?: Value | null;
  /** There is nothing left to learn about it. */
  readonly known?: boolean;
}

interface TilesProps {
  readonly legend: Message;
  readonly edition: Edition;
  readonly tiles: readonly Tile[];
  readonly value: string | undefined;
  readonly onChange: (value: string) => void;
}

/** One card out of a pack. */
export function Tiles({ legend, edition, tiles, value, onChange }: TilesProps): ReactElement {
  const group = useId();
  const fieldset = useRef<HTMLFieldSetElement>(null);
  // A phone may not have room for every pack. The arrow keys choose too, but must not scroll their own pack away.
  const showNext = (): void => {
    fieldset.current?.nextElementSibling?.scrollIntoView({ block: 'nearest' });
  };
  return (
    <fieldset
      ref={fieldset}
      className={classes(styles.tiles, edition.missing && styles.pictured)}
      data-unchosen={value === undefined || undefined}
    >
      <legend>{t(legend)}</legend>
      <div style={tilesFor(tiles.map((tile) => t(tile.label ?? card(tile.value))))}>
        {tiles.map((tile) => (
          <label
            key={tile.value}
            className={classes(styles.tile, tile.known && styles.known, tile.value === value && styles.chosen)}
          >
            <input
              type="radio"
              name={group}
              checked={tile.value === value}
              onChange={() => onChange(tile.value)}
              onClick={({ detail }) => detail > 0 && showNext()}
            />
            {tile.label === undefined && <FaceToken edition={edition} name={tile.value} />}
            <span>
              {t(tile.label ?? card(tile.value))} {tile.tag && <small>{t(tile.tag)}</small>}
            </span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}
