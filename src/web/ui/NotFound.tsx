import type { ReactElement } from 'react';
import { t } from '../../i18n/format.js';
import { LinkButton } from './Button.js';
import { Page } from './Page.js';
import { uiWords } from './words.js';

export function NotFound(): ReactElement {
  return (
    <Page title={t(uiWords.notFound())} lead={t(uiWords.noPage())} width="narrow">
      <div className="row">
        <LinkButton href="/" variant="primary">
          {t(uiWords.chooseGame())}
        </LinkButton>
      </div>
    </Page>
  );
}
