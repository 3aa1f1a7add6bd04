import type { ReactElement } from 'react';
import { reasonOf } from '../../../core/refusal.js';
import type { Fault } from '../../../edition/check/faults.js';
import { EDITION_STYLES } from '../../../games/registries/edition-styles.js';
import { GAME_NAMES, TRAITS } from '../../../games/registries/traits.js';
import { t } from '../../../i18n/format.js';
import { type Message, sentences } from '../../../i18n/message.js';
import { Choices, TextField } from '../../ui/fields.js';
import type { Draft } from './draft.js';
import shared from './shared.module.css';
import type { Change } from './use-draft.js';
import { editorWords } from './words.js';

export interface PanelProps {
  readonly draft: Draft;
  readonly faults: readonly Fault[];
  readonly change: Change;
}

export function CrimePanel({ draft, faults, change }: PanelProps): ReactElement {
  const { title, examples } = EDITION_STYLES[draft.game];
  const games = GAME_NAMES.map((game) => ({
    value: game,
    label: TRAITS[game].title,
    hint: t(EDITION_STYLES[game].pitch),
  }));
  const field = (name: 'title' | 'victim', label: Message, example: Message): ReactElement => (
    <TextField
      name={name}
      label={t(label)}
      placeholder={t(example)}
      autoComplete="off"
      value={draft[name]}
      error={t(sentences(...faults.filter(({ path }) => path[0] === name).map(reasonOf)))}
      onChange={(text) => change((before) => ({ ...before, [name]: text }), name)}
    />
  );
  return (
    <section className="panel stack">
      <h2>{t(editorWords.crime())}</h2>
      <Choices
        label={t(editorWords.game())}
        hideLabel
        options={games}
        value={draft.game}
        onChange={(game) => change((before) => ({ ...before, game }))}
      />
      <div className={shared.fields}>
        {field('title', editorWords.editionTitle(), title)}
        {field('victim', editorWords.victim(), examples.victim)}
      </div>
    </section>
  );
}
