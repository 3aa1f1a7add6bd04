import type { ReactElement } from 'react';
import { DEFAULT_TITLES } from '../../../edition/cast/cast.js';
import type { Fault } from '../../../edition/check/faults.js';
import type { GameName } from '../../../edition/edition.js';
import { type Choice, Choices, TextField } from '../../ui/fields.js';
import type { Draft } from './draft.js';
import { EXAMPLES } from './ideas.js';
import type { Change } from './use-draft.js';

export interface PanelProps {
  readonly draft: Draft;
  readonly faults: readonly Fault[];
  readonly change: Change;
}

const GAMES: readonly Choice<GameName>[] = [
  { value: 'clou', label: 'Clou', hint: 'Who did it, with what, and where?' },
  { value: 'cthluedo', label: 'Cthluedo', hint: 'Hunt your quarry, and be hunted.' },
];

export function CrimePanel({ draft, faults, change }: PanelProps): ReactElement {
  const field = (name: 'title' | 'victim', label: string, placeholder: string): ReactElement => (
    <TextField
      name={name}
      label={label}
      placeholder={placeholder}
      autoComplete="off"
      value={draft[name]}
      error={faults.find(({ path }) => path[0] === name)?.message}
      onChange={(text) => change((before) => ({ ...before, [name]: text }), name)}
    />
  );
  return (
    <section className="panel stack">
      <h2>The crime</h2>
      <Choices
        label="Game"
        hideLabel
        options={GAMES}
        value={draft.game}
        onChange={(game) => change((before) => ({ ...before, game }))}
      />
      <div className="editor-pair">
        {field('title', 'Title', DEFAULT_TITLES[draft.game])}
        {field('victim', 'Victim (optional)', EXAMPLES[draft.game].victim)}
      </div>
    </section>
  );
}
