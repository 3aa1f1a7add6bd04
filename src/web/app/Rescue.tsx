import { Component, type ReactNode } from 'react';
import { t } from '../../i18n/format.js';
import { Button } from '../ui/Button.js';
import { Page } from '../ui/Page.js';
import { uiWords } from '../ui/words.js';

/** Stands in for a page that could not be fetched or drawn. */
export class Rescue extends Component<{ readonly children: ReactNode }, { readonly failed: boolean }> {
  override state = { failed: false };

  static getDerivedStateFromError(): { failed: boolean } {
    return { failed: true };
  }

  override render(): ReactNode {
    if (!this.state.failed) return this.props.children;
    return (
      <Page title={t(uiWords.pageFailed())} lead={t(uiWords.gamesAreSafe())} width="narrow">
        <div className="row">
          <Button variant="primary" onClick={() => location.reload()}>
            {t(uiWords.tryAgain())}
          </Button>
        </div>
      </Page>
    );
  }
}
