import { Fragment, type ReactNode } from 'react';
import type { Result } from '../../../core/game.js';
import type { Setup } from '../../../engine/setup.js';
import type { View } from '../../../games/registries/types.js';
import { ART } from '../../ui/art/games.js';
import { rich } from '../../ui/rich.js';
import { FaceRow } from '../game/Face.js';
import styles from './Crime.module.css';
import { finales } from './games.js';

interface CrimeProps {
  readonly setup: Setup;
  readonly view: View;
  readonly result: Result;
}

/** The cards that the game came down to, and the story that they make. */
export function Crime({ setup, view, result }: CrimeProps): ReactNode {
  const { edition } = setup;
  const crime = finales.use(edition.game).crimeOf(setup, view, result, ART.use(edition.game));
  if (!crime) return null;
  return (
    <div className={styles.crime}>
      <FaceRow edition={edition} faces={crime.faces} />
      <p className={styles.story} data-part="story">
        {crime.story.map((sentence) => (
          <Fragment key={sentence.code}>{rich(sentence)} </Fragment>
        ))}
      </p>
    </div>
  );
}
