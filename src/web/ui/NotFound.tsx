import type { ReactElement } from 'react';
import { LinkButton } from './Button.js';
import { Page } from './Page.js';

export function NotFound(): ReactElement {
  return (
    <Page title="Nothing to see here" lead="There is no page at this address." width="narrow">
      <div className="row">
        <LinkButton href="/" variant="primary">
          Choose a game
        </LinkButton>
      </div>
    </Page>
  );
}
