import type { ReactElement, ReactNode } from 'react';
import { at, range } from '../../../../core/lists.js';
import type { Setup } from '../../../../engine/setup.js';
import { t } from '../../../../i18n/format.js';
import { card, sentences } from '../../../../i18n/message.js';
import { FaceChip } from '../../../../web/features/game/Face.js';
import { RevealRow, SeatRow } from '../../../../web/features/table/players/Reveal.js';
import { rich } from '../../../../web/ui/rich.js';
import type { CthluedoView } from '../../rules/types.js';
import { Hunts } from '../finale/Hunts.js';
import { cthluedoRevealWords, cthluedoTableWords } from './words.js';

interface TruthProps {
  readonly setup: Setup;
  readonly view: CthluedoView;
}

export function Truth({ setup, view }: TruthProps): ReactNode {
  const { revealed } = view;
  if (!revealed) return null;
  const { edition } = setup;
  const chip = (name: string): ReactElement => <FaceChip key={name} edition={edition} name={name} />;
  return (
    <>
      <h3>{t(cthluedoRevealWords.whoHunted())}</h3>
      <Hunts setup={setup} view={view} hands={revealed.hands} />
      <dl>
        {range(setup.seats.length).map((seat) => {
          const { who, how, where, weapon, power } = at(revealed.hands, seat);
          const held = weapon ? cthluedoRevealWords.held({ weapon: card(weapon) }) : cthluedoRevealWords.heldNone();
          return (
            <SeatRow key={seat} setup={setup} view={view} seat={seat} out={cthluedoTableWords.isDead()}>
              {rich(cthluedoRevealWords.task(), {
                who: () => chip(who),
                how: () => chip(how),
                where: () => chip(where),
              })}
              <small>{t(sentences(held, power && cthluedoRevealWords.unplayed({ power: card(power) })))}</small>
            </SeatRow>
          );
        })}
      </dl>
      <h3>{t(cthluedoRevealWords.whereLay())}</h3>
      <dl>
        {edition.rooms.map(({ name }, index) => {
          const pile = at(revealed.piles, index);
          return (
            pile.length > 0 && (
              <RevealRow key={name} term={t(card(name))}>
                {pile.map(chip)}
              </RevealRow>
            )
          );
        })}
      </dl>
    </>
  );
}
