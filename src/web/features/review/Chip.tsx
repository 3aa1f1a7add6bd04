import type { ReactElement } from 'react';
import type { Edition } from '../../../edition/edition.js';
import type { Hand } from '../../../games/cthluedo/rules/types.js';
import { FaceToken } from '../game/Face.js';

interface InEdition {
  readonly edition: Edition;
}

/** A card's token beside its name, or beside `label`. */
export function Chip({
  edition,
  name,
  label = name,
}: InEdition & { readonly name: string; readonly label?: string }): ReactElement {
  return (
    <span className="review-chip">
      <FaceToken edition={edition} name={name} />
      {label}
    </span>
  );
}

export function Chips({ edition, names }: InEdition & { readonly names: readonly string[] }): ReactElement {
  return (
    <ul className="review-chips">
      {names.map((name) => (
        <li key={name}>
          <Chip edition={edition} name={name} />
        </li>
      ))}
    </ul>
  );
}

export function TaskLine({
  edition,
  task,
}: InEdition & { readonly task: Pick<Hand, 'who' | 'how' | 'where'> }): ReactElement {
  return (
    <span className="review-task">
      <Chip edition={edition} name={task.who} /> with <Chip edition={edition} name={task.how} /> in{' '}
      <Chip edition={edition} name={task.where} />
    </span>
  );
}

/** A bot is often named after its piece, which then needs no second mention. */
export function playerAs(name: string, piece: string): string {
  return name === piece ? name : `${name} as ${piece}`;
}
