import { type ReactElement, type ReactNode, useState } from 'react';
import { t } from '../../../../i18n/format.js';
import { Choices } from '../../../ui/fields.js';
import { ChatLines, MessageForm } from '../Chat.js';
import { roomWords } from '../words.js';
import { useParty } from './context.js';
import { partyWords } from './words.js';

/** A team's lines and the room's, in one list. */
export function PartyChat({ onRead }: { readonly onRead?: (count: number) => void }): ReactElement {
  const { hall, party, me, ask } = useParty();
  const [readers, setReaders] = useState<'team' | 'all'>('team');
  const inTeam = party.plan.form === 'teams' && hall.mirror.info.stage !== 'lobby';
  const silenced = party.guests.flatMap(({ id, removed }) => (removed ? id : []));
  return (
    <ChatLines silenced={silenced} onRead={onRead}>
      {me && inTeam && (
        <Choices<typeof readers>
          compact
          hideLabel
          label={t(partyWords.writeTo())}
          value={readers}
          options={[
            { value: 'team', label: t(partyWords.toTeam()) },
            { value: 'all', label: t(partyWords.toAll()) },
          ]}
          onChange={setReaders}
        />
      )}
      {me && <MessageForm send={(text) => ask({ act: 'say', text, toTeam: inTeam && readers === 'team' })} />}
    </ChatLines>
  );
}

export function ChatBox(): ReactNode {
  if (!useParty().me) return null;
  return (
    <section className="panel" aria-label={t(roomWords.chat())} style={{ height: '16rem' }}>
      <PartyChat />
    </section>
  );
}
