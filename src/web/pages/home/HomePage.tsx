import { lazy, type ReactElement, Suspense } from 'react';
import { Link } from 'wouter';
import { GAME_NAMES } from '../../../games/registries/traits.js';
import { t } from '../../../i18n/format.js';
import { type Message, sentences } from '../../../i18n/message.js';
import { TodaysCase } from '../../features/daily/TodaysCase.js';
import { LanguageButton } from '../../features/language/LanguageButton.js';
import { myTables } from '../../transport/my-tables.js';
import { useOffline } from '../../transport/offline.js';
import { IconCredit } from '../../ui/art/IconCredit.js';
import { classes } from '../../ui/classes.js';
import { useTitle } from '../../ui/document.js';
import { Glyph, type GlyphName } from '../../ui/Glyph.js';
import { siteServer } from '../../ui/navigation.js';
import { uiWords } from '../../ui/words.js';
import { GameBox } from './GameBox.js';
import { BOXES } from './games.js';
import styles from './HomePage.module.css';
import { JoinForm } from './JoinForm.js';
import { homeWords } from './words.js';

/** It needs the connection, which a first-time visitor does not. */
const UnfinishedGames = lazy(() => import('./UnfinishedGames.js'));

const EXTRAS: readonly { href: string; glyph: GlyphName; title: Message; text: Message; hosted?: true }[] = [
  { href: '/games', glyph: 'clock', title: homeWords.myGames(), text: homeWords.myGamesText() },
  { href: '/party', glyph: 'people', title: homeWords.party(), text: homeWords.partyText(), hosted: true },
  { href: '/tv', glyph: 'screen', title: homeWords.bigScreen(), text: homeWords.bigScreenText(), hosted: true },
  {
    href: '/editor',
    glyph: 'pencil',
    title: homeWords.editor(),
    text: homeWords.editorText(),
  },
  {
    href: '/companion',
    glyph: 'search',
    title: homeWords.companion(),
    text: homeWords.companionText(),
  },
  { href: '/review', glyph: 'chart', title: homeWords.review(), text: homeWords.reviewText() },
];

function hasServer(): boolean {
  return siteServer() !== '';
}

export default function HomePage(): ReactElement {
  useTitle(undefined);
  const offline = useOffline();
  return (
    <div className={styles.home}>
      <header className={styles.head}>
        <div>
          <h1>{t(uiWords.product())}</h1>
          <p className="soft">{t(homeWords.lead())}</p>
        </div>
        <LanguageButton bare />
        {hasServer() && <JoinForm className={styles.join} />}
      </header>
      <main className="stack">
        <TodaysCase />
        <Suspense>{myTables.get().length > 0 && <UnfinishedGames />}</Suspense>
        <div className={styles.shelf}>
          {GAME_NAMES.map((game) => (
            <GameBox key={game} game={game} />
          ))}
        </div>
        <nav className={styles.extras} aria-label={t(homeWords.extras())}>
          {EXTRAS.filter(({ hosted }) => !hosted || hasServer()).map(({ href, glyph, title, text }) => (
            <Link key={href} href={href}>
              <Glyph name={glyph} />
              <span>
                <b>{t(title)}</b> <small>{t(text)}</small>
              </span>
            </Link>
          ))}
        </nav>
      </main>
      <footer className={classes('field-hint', styles.foot)}>
        {offline && <p>{t(homeWords.offline())}</p>}
        {t(sentences(...GAME_NAMES.map((game) => BOXES[game].byline)))} <IconCredit />{' '}
        <Link href="/credits">{t(homeWords.credits())}</Link>
      </footer>
    </div>
  );
}
