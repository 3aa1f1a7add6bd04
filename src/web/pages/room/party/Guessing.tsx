import { type ReactElement, useState } from 'react';
import { at, replaceAt } from '../../../../core/lists.js';
import { PACKS } from '../../../../edition/limits.js';
import type { Setup } from '../../../../engine/setup.js';
import { PARTY_RULES } from '../../../../games/registries/party.js';
import { t } from '../../../../i18n/format.js';
import { POINTS } from '../../../../protocol/party.js';
import { Button } from '../../../ui/Button.js';
import { Dialog } from '../../../ui/Dialog.js';
import { SelectField } from '../../../ui/fields.js';
import { tellAnswer, useParty } from './context.js';
import { partyWords } from './words.js';

export function Guessing({ setup }: { readonly setup: Setup }): ReactElement {
  const { hall, party, ask } = useParty();
  const { guessAt, choices } = PARTY_RULES[setup.edition.game];
  const parts = choices(setup);
  const [open, setOpen] = useState(false);
  const [answer, setAnswer] = useState<readonly (string | number)[]>(parts.map(() => ''));
  if (party.guess) return <p>{t(partyWords.yourGuess({ answer: tellAnswer(hall.mirror, party.guess.answer) }))}</p>;
  const title = t(partyWords.guess({ guessAt }));
  return (
    <>
      <Button variant="primary" onClick={() => setOpen(true)}>
        {title}
      </Button>
      <Dialog
        open={open}
        title={title}
        onClose={() => setOpen(false)}
        actions={
          <Button variant="primary" disabled={answer.includes('')} onClick={() => ask({ act: 'guess', answer })}>
            {t(partyWords.lockIn())}
          </Button>
        }
      >
        <p>{t(partyWords.guessText({ first: POINTS.firstGuess, last: POINTS.lastGuess }))}</p>
        {parts.map((values, index) => (
          <SelectField
            key={at(PACKS, index)}
            label={t(partyWords.guessPart({ part: guessAt === 'solution' ? at(PACKS, index) : guessAt }))}
            value={at(answer, index)}
            options={[
              { value: '', label: t(partyWords.choose()), disabled: true },
              ...values.map((value) => ({ value, label: t(tellAnswer(hall.mirror, [value])) })),
            ]}
            onChange={(value) => setAnswer(replaceAt(answer, index, value))}
          />
        ))}
      </Dialog>
    </>
  );
}
