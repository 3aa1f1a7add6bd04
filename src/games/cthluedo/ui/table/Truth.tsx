import type { ReactElement, ReactNode } from 'react';
import type { Result } from '../../../../core/game.js';
import { at, range } from '../../../../core/lists.js';
import type { Setup } from '../../../../engine/setup.js';
import { t } from '../../../../i18n/format.js';
import type { Message } from '../../../../i18n/message.js';
import { card, sentences } from '../../../../i18n/message.js';
import { FaceChip, FaceRow } from '../../../../web/features/game/Face.js';
import { RevealRow, SeatRow, Verdict } from '../../../../web/features/table/players/Reveal.js';
import { rich } from '../../../../web/ui/rich.js';
import type { CthluedoView, Ending } from '../../rules/types.js';
import { cthluedoRevealWords, cthluedoTableWords } from './words.js';

const ENDINGS: Readonly<Record<Ending, () => Message>> = {
  sacrifice: cthluedoRevealWords.sacrifice,
  lastAlive: cthluedoRevealWords.lastAlive,
  noQuarry: cthluedoRevealWords.noQuarry,
  dawn: cthluedoRevealWords.dawn,
};

interface TruthProps {
  readonly setup: Setup;
  readonly view: CthluedoView;
  readonly result: Result;
}

export function Truth({ setup, view, result }: TruthProps): ReactNode {
  const { revealed, ending, required } = view;
  if (!revealed || !ending) return null;
  const { edition } = setup;
  const chip = (name: string): ReactElement => <FaceChip key={name} edition={edition} name={name} />;
  const made = result.winner !== null && ending === 'sacrifice' ? at(revealed.hands, result.winner) : null;
  return (
    <>
      {made && (
        <FaceRow
          edition={edition}
          faces={[made.who, ...(required.how ? [{ how: made.how }] : []), ...(required.where ? [made.where] : [])]}
        />
      )}
      <Verdict>{t(ENDINGS[ending]())}</Verdict>
      <h3>{t(cthluedoRevealWords.whoHunted())}</h3>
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
