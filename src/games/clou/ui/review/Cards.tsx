import type { ReactElement } from 'react';
import { at } from '../../../../core/lists.js';
import { player } from '../../../../engine/players.js';
import { t } from '../../../../i18n/format.js';
import { card } from '../../../../i18n/message.js';
import type { Position } from '../../../../record/position.js';
import { FaceRow } from '../../../../web/features/game/Face.js';
import { Chip, Chips } from '../../../../web/features/review/Chip.js';
import { Holder, OpenCards } from '../../../../web/features/review/OpenCards.js';
import { storyWords } from '../../../../web/features/review/words.js';
import { lyingCards } from '../table/lying.js';
import { raceWords } from './words.js';

export function Cards({ position }: { readonly position: Position }): ReactElement | null {
  const { setup } = position;
  const { edition } = setup;
  const [view, secrets] = [position.view('public'), position.secrets()];
  if (view.game !== 'clou' || !secrets || !('solution' in secrets)) return null;
  return (
    <OpenCards>
      <Holder name={t(raceWords.solution())}>
        <FaceRow edition={edition} faces={secrets.solution} />
      </Holder>
      {view.seats.map(({ piece, out }, seat) => {
        const who = storyWords.playerAs({ who: player(setup, seat), piece: card(piece) });
        return (
          <Holder
            key={piece}
            name={<Chip edition={edition} name={piece} label={out ? raceWords.playerOut({ who }) : who} />}
          >
            <Chips edition={edition} names={at(secrets.hands, seat)} />
          </Holder>
        );
      })}
      {lyingCards(view, secrets).map(({ title, cards }) => (
        <Holder key={title.code} name={t(title)}>
          <Chips edition={edition} names={cards} />
        </Holder>
      ))}
    </OpenCards>
  );
}
