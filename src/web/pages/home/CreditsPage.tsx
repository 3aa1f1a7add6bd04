import type { ReactElement } from 'react';
import { GAME_NAMES } from '../../../games/registries/traits.js';
import { t } from '../../../i18n/format.js';
import { IconCredit } from '../../ui/art/IconCredit.js';
import { Page } from '../../ui/Page.js';
import { rich } from '../../ui/rich.js';
import { creditsWords } from './credits-words.js';
import { BOXES } from './games.js';

export default function CreditsPage(): ReactElement {
  return (
    <Page title={t(creditsWords.title())} width="narrow">
      <section className="panel stack">
        <h2>{t(creditsWords.games())}</h2>
        {GAME_NAMES.map((game) => (
          <p key={game}>{t(BOXES[game].credit)}</p>
        ))}
        <p>{t(creditsWords.rules())}</p>
      </section>
      <section className="panel stack">
        <h2>{t(creditsWords.pictures())}</h2>
        <p>
          <IconCredit /> {t(creditsWords.recoloured())}
        </p>
        <p>
          {rich(creditsWords.lettering(), { link: (inside) => <a href="https://openfontlicense.org">{inside}</a> })}
        </p>
      </section>
      <section className="panel stack">
        <h2>{t(creditsWords.smallPrint())}</h2>
        <p>{t(creditsWords.licence())}</p>
        <p>{t(creditsWords.unaffiliated())}</p>
      </section>
    </Page>
  );
}
