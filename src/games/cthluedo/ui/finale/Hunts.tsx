import type { CSSProperties, ReactElement } from 'react';
import { at } from '../../../../core/lists.js';
import { player } from '../../../../engine/players.js';
import type { Setup } from '../../../../engine/setup.js';
import { t } from '../../../../i18n/format.js';
import { findCard } from '../../../../web/features/game/cards.js';
import { Portrait } from '../../../../web/ui/art/Portrait.js';
import { Glyph } from '../../../../web/ui/Glyph.js';
import type { CthluedoView, Hand } from '../../rules/types.js';
import { isOut, pieceAndPlayer, seatOfPiece } from '../table/basics.js';
import styles from './Hunts.module.css';
import { cthluedoFinaleWords } from './words.js';

interface HuntsProps {
  readonly setup: Setup;
  readonly view: CthluedoView;
  readonly hands: readonly Hand[];
}

/** Each hunter face to face with their quarry. The dead are grey. */
export function Hunts({ setup, view, hands }: HuntsProps): ReactElement {
  const portrait = (name: string): ReactElement => {
    const seat = seatOfPiece(view, name);
    const dead = seat !== null && isOut(view, seat);
    return (
      <Portrait game="cthluedo" card={findCard(setup.edition, name).card} className={dead ? styles.dead : undefined} />
    );
  };
  return (
    <ul className={styles.hunts}>
      {view.seats.map(({ cultist }, seat) => {
        const { who } = at(hands, seat);
        return (
          <li key={cultist} style={{ '--order': seat } as CSSProperties}>
            {portrait(cultist)}
            <Glyph name="right" />
            {portrait(who)}
            <p>
              {t(
                cthluedoFinaleWords.hunted({ who: player(setup, seat), quarry: pieceAndPlayer(setup, view, who) }),
                view.me,
              )}
            </p>
          </li>
        );
      })}
    </ul>
  );
}
