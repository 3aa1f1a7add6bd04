import type { ReactElement, ReactNode } from 'react';
import { Link } from 'wouter';
import { BUILT_IN } from '../../../edition/built-in.js';
import { type GameName, seatLimits } from '../../../edition/edition.js';
import { t } from '../../../i18n/format.js';
import { PrintButton } from '../../features/print/PrintButton.js';
import { BoxArt } from '../../ui/art/BoxArt.js';
import { LinkButton } from '../../ui/Button.js';
import { classes } from '../../ui/classes.js';
import { Glyph } from '../../ui/Glyph.js';
import { rich } from '../../ui/rich.js';
import styles from './GameBox.module.css';
import { BOXES } from './games.js';
import { homeWords } from './words.js';

const SPOKEN = { spoken: (inside: ReactNode) => <span className="visually-hidden">{inside}</span> };

export function GameBox({ game }: { readonly game: GameName }): ReactElement {
  const edition = BUILT_IN[game];
  const box = BOXES[game];
  const { title } = edition;
  const { min, max } = seatLimits(edition);
  return (
    <section className={styles.box} data-game={game} aria-label={title}>
      <Link href={`/play/${game}`} className={styles.link} aria-label={t(homeWords.play({ title }))}>
        <div className={classes(styles.lid, box.lid)} aria-hidden="true">
          <b className={styles.title}>{title}</b>
          <BoxArt game={game} />
          <div className={styles.side}>
            <span>{t(box.tagline)}</span>
            <span>{t(homeWords.players({ min, max }))}</span>
          </div>
        </div>
        <span className="button button-primary button-large">{t(homeWords.play({ title }))}</span>
      </Link>
      <p className="soft">{t(box.pitch(edition))}</p>
      <div className={styles.extras}>
        <LinkButton variant="quiet" href={`/learn/${game}`}>
          <Glyph name="play" />
          {rich(homeWords.learn({ title }), SPOKEN)}
        </LinkButton>
        <LinkButton variant="quiet" href={`/rules/${game}`}>
          <Glyph name="book" />
          {rich(homeWords.rules({ title }), SPOKEN)}
        </LinkButton>
        <PrintButton edition={edition}>
          <Glyph name="print" />
          {rich(homeWords.print({ title }), SPOKEN)}
        </PrintButton>
      </div>
    </section>
  );
}
