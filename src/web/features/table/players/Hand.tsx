import type { ReactElement } from 'react';
import { roomOf } from '../../../../board/board.js';
import type { Edition } from '../../../../edition/edition.js';
import type { Setup } from '../../../../engine/setup.js';
import type { ClouView } from '../../../../games/clou/rules/types.js';
import { POWER_TEXT } from '../../../../games/cthluedo/rules/powers-text.js';
import type { CthluedoView } from '../../../../games/cthluedo/rules/types.js';
import type { View } from '../../../../games/registries/types.js';
import { COMPACT, useMedia } from '../../../ui/media.js';
import { FaceCard, FaceChip } from '../../game/Face.js';
import { isOut, placeOf, playerOf, seatOfPiece } from '../../game/seats.js';
import type { Face } from '../news/moments.js';
import './Hand.css';

interface Held {
  readonly caption?: string;
  readonly face: Face | null;
  /** How things stand with this card. */
  readonly note?: string | null;
  readonly met?: boolean;
}

function clouHand(setup: Setup, { hand, solution, phase }: ClouView): Held[] {
  const { suspects, weapons, rooms } = setup.edition;
  const inOrder = [...suspects, ...weapons, ...rooms].filter(({ name }) => hand.includes(name));
  const truth = phase === 'over' ? [] : (solution ?? []);
  return [
    ...inOrder.map(({ name }) => ({ face: name })),
    ...truth.map((face) => ({ face, note: 'solution', met: true })),
  ];
}

function cthluedoHand(setup: Setup, view: CthluedoView): Held[] {
  const { hand, required, me } = view;
  if (!hand || me === null) return [];
  const quarry = seatOfPiece(setup, view, hand.who);
  const player = playerOf(setup, view, hand.who);
  const armed = hand.weapon === hand.how;
  const there = roomOf(placeOf(view, me)) === hand.where;
  return [
    {
      caption: 'Who',
      face: hand.who,
      note: quarry !== null && isOut(view, quarry) ? 'dead' : player === hand.who ? null : player,
    },
    {
      caption: 'How',
      face: { how: hand.how },
      note: required.how ? (armed ? 'in hand' : 'to find') : 'any will do',
      met: armed || !required.how,
    },
    {
      caption: 'Where',
      face: hand.where,
      note: required.where ? (there ? 'here' : null) : 'any will do',
      met: there || !required.where,
    },
    { caption: 'Weapon', face: hand.weapon },
    { caption: 'Power', face: hand.power && { power: hand.power } },
  ];
}

/** More than this would be too small to read side by side, so they are listed instead. */
const MOST_CARDS = { compact: 7, wide: 10 };

function Shown({
  edition,
  face,
  small,
}: {
  readonly edition: Edition;
  readonly face: Face;
  readonly small: boolean;
}): ReactElement {
  return small && typeof face === 'string' ? (
    <FaceChip edition={edition} name={face} />
  ) : (
    <FaceCard edition={edition} face={face} />
  );
}

export function Hand({ setup, view }: { readonly setup: Setup; readonly view: View }): ReactElement {
  const held = view.game === 'clou' ? clouHand(setup, view) : cthluedoHand(setup, view);
  const crowded = held.length > (useMedia(COMPACT) ? MOST_CARDS.compact : MOST_CARDS.wide);
  const power = view.game === 'cthluedo' ? view.hand?.power : null;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
    <section className={`hand hand-${view.game} ${crowded ? 'hand-crowded' : ''}`} aria-label="Your cards" tabIndex={0}>
      <ul>
        {held.map(({ caption, face, note, met }) => (
          <li key={caption ?? String(face)}>
            {caption && face && <span className="visually-hidden">{caption}:</span>}
            {face ? (
              <Shown edition={setup.edition} face={face} small={crowded} />
            ) : (
              <span className="hand-empty">No {caption}</span>
            )}
            {note && <span className={`hand-note ${met ? 'hand-met' : ''}`}>{note}</span>}
          </li>
        ))}
      </ul>
      {power && (
        <p className="hand-power">
          <b>{power}.</b> {POWER_TEXT[power].effect}
        </p>
      )}
    </section>
  );
}
