import { type ReactElement, type ReactNode, useEffect, useRef } from 'react';
import { Link } from 'wouter';
import type { GameName } from '../../edition/edition.js';
import { t } from '../../i18n/format.js';
import { classes } from './classes.js';
import { useTheme, useTitle } from './document.js';
import { Glyph } from './Glyph.js';
import styles from './Page.module.css';
import { uiWords } from './words.js';

interface PageProps {
  /** The page's one `h1`, and the tab's title. */
  readonly title: string;
  readonly lead?: ReactNode;
  readonly game?: GameName;
  /** Buttons for the right of the top bar. */
  readonly actions?: ReactNode;
  readonly width?: 'narrow' | 'normal' | 'full';
  readonly className?: string;
  readonly children?: ReactNode;
}

/** The frame of every page but the home page and the table. */
export function Page({ title, lead, game, actions, width = 'normal', className, children }: PageProps): ReactElement {
  const heading = useRef<HTMLHeadingElement>(null);
  useTheme(game);
  useTitle(title);
  // Following a link loads no document, so nothing else tells a screen reader where it now is.
  useEffect(() => {
    if (document.activeElement === document.body) heading.current?.focus({ preventScroll: true });
  }, []);
  return (
    <div className={classes(styles.page, width !== 'normal' && styles[width])} data-page>
      <header className={styles.bar} data-page-bar>
        <Link href="/" className={styles.home} aria-label={t(uiWords.toHome())}>
          <Glyph name="left" />
          {t(uiWords.product())}
        </Link>
        <div className="row">{actions}</div>
      </header>
      <main className={classes('stack', className)} tabIndex={-1}>
        <div className={styles.heading} data-page-heading>
          <h1 ref={heading} tabIndex={-1}>
            {title}
          </h1>
          {lead && <p className="soft">{lead}</p>}
        </div>
        {children}
      </main>
    </div>
  );
}
