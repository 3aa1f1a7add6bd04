import type { ReactNode } from 'react';
import { at, range } from '../../../../core/lists.js';
import type { Setup } from '../../../../engine/setup.js';
import { t } from '../../../../i18n/format.js';
import { FaceChip } from '../../../../web/features/game/Face.js';
import { RevealRow, SeatRow } from '../../../../web/features/table/players/Reveal.js';
import type { ClouView } from '../../rules/types.js';
import { lyingCards } from './lying.js';
import { clouTableWords } from './words.js';

export function Truth({ setup, view }: { readonly setup: Setup; readonly view: ClouView }): ReactNode {
  if (!view.revealed) return null;
  const { edition } = setup;
  const { hands } = view.revealed;
  return (
    <>
      <h3>{t(clouTableWords.whoHeld())}</h3>
      <dl>
        {range(hands.length).map((seat) => (
          <SeatRow key={seat} setup={setup} view={view} seat={seat} out={clouTableWords.isOut()}>
            {at(hands, seat).map((name) => (
              <FaceChip key={name} edition={edition} name={name} />
            ))}
          </SeatRow>
        ))}
        {lyingCards(view, view.revealed).map(({ title, cards }) => (
          <RevealRow key={title.code} term={t(title)}>
            {cards.map((name) => (
              <FaceChip key={name} edition={edition} name={name} />
            ))}
          </RevealRow>
        ))}
      </dl>
    </>
  );
}
