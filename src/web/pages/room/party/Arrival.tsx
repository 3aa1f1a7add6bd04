import { type FormEvent, type ReactNode, useState } from 'react';
import { reasonOf } from '../../../../core/refusal.js';
import { t } from '../../../../i18n/format.js';
import type { Message } from '../../../../i18n/message.js';
import { LIMITS } from '../../../../protocol/limits.js';
import { partyRefusalWords } from '../../../../protocol/party-words.js';
import { myName } from '../../../features/setup/profile.js';
import { keepTokens } from '../../../transport/my-tables.js';
import { Button } from '../../../ui/Button.js';
import { TextField } from '../../../ui/fields.js';
import { Notice } from '../../../ui/Notice.js';
import { useStored } from '../../../ui/storage.js';
import { useParty } from './context.js';
import { partyWords } from './words.js';

/** The way in, for whoever is not yet a guest. */
export function Arrival(): ReactNode {
  const { hall, party, me } = useParty();
  const { stage } = hall.mirror.info;
  const name = useStored(myName);
  const [fault, setFault] = useState<Message | null>(null);
  if (me || stage === 'over') return null;
  if (party.me !== null) return <Notice tone="error">{t(partyRefusalWords.removed())}</Notice>;
  if (party.shut && stage !== 'lobby') return <Notice>{t(partyRefusalWords.shut())}</Notice>;

  const join = async (event: FormEvent): Promise<void> => {
    event.preventDefault();
    if (hall.sending) return;
    const answer = await hall.link.request({ type: 'attend', name });
    if (answer.ok) keepTokens(hall.link.table, [answer.value.token]);
    setFault(answer.ok ? null : reasonOf(answer.refusal));
  };
  const hint = stage === 'lobby' ? party.organiser && partyWords.joinToo() : partyWords.joinLate(party.plan);
  return (
    <form className="panel stack" onSubmit={join}>
      <TextField
        label={t(partyWords.yourName())}
        hint={hint && t(hint)}
        error={fault && t(fault)}
        autoComplete="given-name"
        required
        pattern=".*\S.*"
        maxLength={LIMITS.nameLength}
        value={name}
        onChange={myName.set}
      />
      <Button type="submit" variant={party.organiser ? 'plain' : 'primary'} large={!party.organiser}>
        {t(partyWords.join())}
      </Button>
    </form>
  );
}
