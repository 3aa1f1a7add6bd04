import { type ReactElement, Suspense } from 'react';
import { flavourOf, storyOf } from '../../../art/card-words.js';
import { nameOf } from '../../../art/lettering.js';
import { castWords } from '../../../art/words.js';
import type { Card, GameName } from '../../../edition/edition.js';
import { t } from '../../../i18n/format.js';
import styles from './Biography.module.css';
import { ART } from './games.js';
import { Portrait } from './Portrait.js';

interface Props {
  readonly game: GameName;
  readonly card: Card;
}

function Lines({ game, card }: Props): ReactElement {
  const art = ART.use(game);
  const [flavour, told] = [flavourOf(art, card), storyOf(art, card)];
  return (
    <>
      {flavour && <p className={styles.flavour}>{t(flavour)}</p>}
      {told && <p>{t(told.story)}</p>}
      {told && (
        <p>
          <b className={styles.label}>{t(castWords.motive())}</b> {t(told.motive)}
        </p>
      )}
    </>
  );
}

/** A card in detail: its picture, name and line of flavour, and a built-in suspect's story and motive. */
export function Biography({ game, card }: Props): ReactElement {
  return (
    <div className={styles.biography} data-part="biography">
      <Portrait game={game} card={card} className={styles.portrait} />
      <div className={styles.words}>
        <b className={styles.name}>{nameOf(card)}</b>
        <Suspense>
          <Lines game={game} card={card} />
        </Suspense>
      </div>
    </div>
  );
}
