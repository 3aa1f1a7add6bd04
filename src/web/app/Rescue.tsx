import { Component, type ReactNode } from 'react';
import { Button } from '../ui/Button.js';
import { Page } from '../ui/Page.js';

/** Stands in for a page that could not be fetched or drawn. */
export class Rescue extends Component<{ readonly children: ReactNode }, { readonly failed: boolean }> {
  override state = { failed: false };

  static getDerivedStateFromError(): { failed: boolean } {
    return { failed: true };
  }

  override render(): ReactNode {
    if (!this.state.failed) return this.props.children;
    return (
      <Page title="This page could not be shown" lead="Your games are safe on the server." width="narrow">
        <div className="row">
          <Button variant="primary" onClick={() => location.reload()}>
            Try again
          </Button>
        </div>
      </Page>
    );
  }
}
