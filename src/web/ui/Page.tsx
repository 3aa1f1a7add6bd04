import { type ReactElement, type ReactNode, useEffect, useRef } from 'react';
import { Link } from 'wouter';
import type { GameName } from '../../edition/edition.js';
import { useTheme, useTitle } from './document.js';
import { Glyph } from './Glyph.js';
import './Page.css';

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
    <div className={`page page-${width}`}>
      <header className="page-bar">
        <Link href="/" className="page-home" aria-label="Foul Play home">
          <Glyph name="left" />
          Foul Play
        </Link>
        <div className="row">{actions}</div>
      </header>
      <main className={`stack ${className ?? ''}`} tabIndex={-1}>
        <div className="page-heading">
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
