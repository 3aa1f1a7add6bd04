import type { ReactElement } from 'react';
import { t } from '../../../../i18n/format.js';
import { planWords } from '../../../features/party/words.js';
import { rulesPath } from '../../../features/setup/rules-path.js';
import { Button } from '../../../ui/Button.js';
import { Notice } from '../../../ui/Notice.js';
import { Page } from '../../../ui/Page.js';
import { Arrival } from './Arrival.js';
import { useParty } from './context.js';
import { Guests } from './Guests.js';
import { Organiser } from './Organiser.js';
import { ChatBox } from './PartyChat.js';
import { partyWords } from './words.js';

/** Before the deal, and at the door for a latecomer. */
export function Gathering(): ReactElement {
  const { hall, party, me, ask } = useParty();
  const { edition } = hall.mirror;
  return (
    <Page
      title={edition.title}
      lead={t(planWords.formText(party.plan))}
      width="narrow"
      actions={
        <a className="button button-quiet" href={rulesPath(edition)} target="_blank" rel="noopener">
          {t(partyWords.rules())}
        </a>
      }
    >
      <Arrival />
      <Organiser />
      {me && !party.organiser && <Notice tone="good">{t(partyWords.waitForDeal(party.plan))}</Notice>}
      <Guests />
      <ChatBox />
      {me && <Button onClick={() => ask({ act: 'leave' })}>{t(partyWords.leave())}</Button>}
    </Page>
  );
}
