import type { ReactElement } from 'react';
import { Link } from 'wouter';
import { BUILT_IN } from '../../../edition/built-in.js';
import { type GameName, seatLimits } from '../../../edition/edition.js';
import { PrintButton } from '../../features/print/PrintButton.js';
import { pitchOf } from '../../features/setup/pitch.js';
import { BoxArt } from '../../ui/art/BoxArt.js';
import { LinkButton } from '../../ui/Button.js';
import { Glyph } from '../../ui/Glyph.js';

const TAGLINES: Readonly<Record<GameName, string>> = {
  clou: 'A murder on the film set',
  cthluedo: 'A murder yet to be committed',
};

export function GameBox({ game }: { readonly game: GameName }): ReactElement {
  const edition = BUILT_IN[game];
  const { title } = edition;
  const { min, max } = seatLimits(edition);
  return (
    <section className="box" data-game={game} aria-label={title}>
      <Link href={`/play/${game}`} className="box-link" aria-label={`Play ${title}`}>
        <div className="box-lid" aria-hidden="true">
          <b className="box-title">{title}</b>
          <BoxArt game={game} />
          <div className="box-side">
            <span>{TAGLINES[game]}</span>
            <span>
              {min} to {max} players
            </span>
          </div>
        </div>
        <span className="button button-primary button-large">Play {title}</span>
      </Link>
      <p className="soft">{pitchOf(edition)}</p>
      <div className="box-extras">
        <LinkButton variant="quiet" href={`/learn/${game}`}>
          <Glyph name="play" />
          Learn<span className="visually-hidden"> {title}</span>
        </LinkButton>
        <LinkButton variant="quiet" href={`/rules/${game}`}>
          <Glyph name="book" />
          Rules<span className="visually-hidden"> of {title}</span>
        </LinkButton>
        <PrintButton edition={edition}>
          <Glyph name="print" />
          Print<span className="visually-hidden"> {title}</span>
        </PrintButton>
      </div>
    </section>
  );
}
