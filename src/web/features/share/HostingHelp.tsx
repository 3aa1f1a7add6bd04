import type { ReactElement, ReactNode } from 'react';
import { BUILT_IN } from '../../../edition/built-in.js';
import type { Edition } from '../../../edition/edition.js';
import { t } from '../../../i18n/format.js';
import { withoutScheme } from '../../transport/address.js';
import { LinkButton } from '../../ui/Button.js';
import { classes } from '../../ui/classes.js';
import { siteServer } from '../../ui/navigation.js';
import { rich } from '../../ui/rich.js';
import { editionPath } from './links.js';
import { shareWords } from './words.js';

const CODE = { code: (inside: ReactNode) => <code style={{ whiteSpace: 'nowrap' }}>{inside}</code> };

function setupPath(edition: Edition): string {
  const isBuiltIn = JSON.stringify(edition) === JSON.stringify(BUILT_IN[edition.game]);
  return isBuiltIn ? `/play/${edition.game}` : editionPath(edition);
}

function Steps({ edition }: { readonly edition: Edition }): ReactElement {
  const server = siteServer();
  if (server === null) {
    return (
      <>
        <p>{t(shareWords.serverAway())}</p>
        <LinkButton href="/">{t(shareWords.newTable())}</LinkButton>
      </>
    );
  }
  if (server) {
    return (
      <>
        <p>{t(shareWords.onServer({ address: withoutScheme(server) }))}</p>
        <a className="button button-primary" href={server + setupPath(edition)}>
          {t(shareWords.goToServer())}
        </a>
      </>
    );
  }
  return (
    <>
      <p>{t(shareWords.needsServer())}</p>
      <ol>
        <li>{rich(shareWords.run({ command: 'npm start -- --lan' }), CODE)}</li>
        <li>{t(shareWords.scan())}</li>
      </ol>
    </>
  );
}

/** Stands in for the invitation at a table that no other device can reach. */
export default function HostingHelp({ edition, className }: { edition: Edition; className?: string }): ReactElement {
  return (
    <section className={classes('panel paper stack', className)} aria-labelledby="hosting-help">
      <h2 id="hosting-help">{t(shareWords.otherDevices())}</h2>
      <p>{t(shareWords.passAndPlay())}</p>
      <Steps edition={edition} />
    </section>
  );
}
