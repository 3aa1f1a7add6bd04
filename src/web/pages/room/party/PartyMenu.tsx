import type { ReactElement } from 'react';
import { t } from '../../../../i18n/format.js';
import { turnCallOn } from '../../../features/sound/settings.js';
import { LinkButton } from '../../../ui/Button.js';
import { Switch } from '../../../ui/fields.js';
import { useStored } from '../../../ui/storage.js';
import { roomWords } from '../words.js';
import { Arrival } from './Arrival.js';
import { useParty } from './context.js';
import { Guests } from './Guests.js';
import { Organiser } from './Organiser.js';
import { partyWords } from './words.js';

export function SitOut(): ReactElement | null {
  const { party, me, ask } = useParty();
  if (!me || party.round >= party.plan.rounds) return null;
  return (
    <Switch
      label={t(partyWords.sitOut())}
      hint={t(partyWords.sitOutHint())}
      checked={me.resting}
      onChange={(on) => ask({ act: 'rest', on })}
    />
  );
}

export function PartyMenu(): ReactElement {
  const { party, bigScreen } = useParty();
  return (
    <div className="stack">
      <Switch label={t(roomWords.chime())} checked={useStored(turnCallOn)} onChange={turnCallOn.set} />
      <Organiser />
      {!bigScreen && <Arrival />}
      {party.plan.form === 'tournament' ? <SitOut /> : <Guests />}
      <LinkButton href="/">{t(roomWords.leave())}</LinkButton>
    </div>
  );
}
