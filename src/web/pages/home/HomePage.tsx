import { lazy, type ReactElement, Suspense } from 'react';
import { Link } from 'wouter';
import { myTables } from '../../transport/my-tables.js';
import { IconCredit } from '../../ui/art/IconCredit.js';
import { useTitle } from '../../ui/document.js';
import { Glyph, type GlyphName } from '../../ui/Glyph.js';
import { GameBox } from './GameBox.js';
import { JoinForm } from './JoinForm.js';
import './home.css';

/** It needs the connection, which a first-time visitor does not. */
const UnfinishedGames = lazy(() => import('./UnfinishedGames.js'));

const EXTRAS: readonly { href: string; glyph: GlyphName; title: string; text: string }[] = [
  { href: '/tv', glyph: 'screen', title: 'Big screen', text: 'The board on the TV, the cards on your phones.' },
  {
    href: '/editor',
    glyph: 'pencil',
    title: 'Make your own',
    text: 'Cast your family or office, to play or print.',
  },
  {
    href: '/companion',
    glyph: 'search',
    title: 'Companion',
    text: 'A notebook that thinks, for a real table.',
  },
  { href: '/review', glyph: 'chart', title: 'Review a game', text: 'Open a record and see how it was won.' },
];

export default function HomePage(): ReactElement {
  useTitle(undefined);
  return (
    <div className="home">
      <header className="home-head">
        <div>
          <h1>Foul Play</h1>
          <p className="soft">Two murders for game night. No accounts, no adverts, no mercy.</p>
        </div>
        <JoinForm />
      </header>
      <main className="stack">
        <Suspense>{myTables.get().length > 0 && <UnfinishedGames />}</Suspense>
        <div className="home-shelf">
          <GameBox game="clou" />
          <GameBox game="cthluedo" />
        </div>
        <nav className="home-extras" aria-label="Also in the box">
          {EXTRAS.map(({ href, glyph, title, text }) => (
            <Link key={href} href={href}>
              <Glyph name={glyph} />
              <span>
                <b>{title}</b> <small>{text}</small>
              </span>
            </Link>
          ))}
        </nav>
      </main>
      <footer className="home-foot field-hint">
        Clou is by OHD Studios; Cthluedo is from the Chocolate Ocelot blog. <IconCredit />{' '}
        <Link href="/credits">Credits</Link>
      </footer>
    </div>
  );
}
