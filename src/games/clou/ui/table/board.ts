import { roomOf } from '../../../../board/board.js';
import { passageFrom } from '../../../../engine/passages.js';
import type { Setup } from '../../../../engine/setup.js';
import type { Value } from '../../../../i18n/message.js';
import { card } from '../../../../i18n/message.js';
import { optionsOf } from '../../../../web/features/game/options.js';
import { namePiece } from '../../../../web/features/game/seats.js';
import type { Destination } from '../../../../web/features/table/actions/destinations.js';
import type { Thing } from '../../../../web/features/table/board/standing.js';
import type { Option } from '../../../registries/types.js';
import type { ClouView } from '../../rules/types.js';
import { placeOf } from './basics.js';
import { clouTableWords } from './words.js';

export function things(setup: Setup, { pieces, weapons, seats, faceDown, me }: ClouView): Thing[] {
  return [
    ...pieces.map(({ name, place }): Thing => {
      const seat = seats.findIndex(({ piece }) => piece === name);
      return { name, place, kind: seat < 0 ? 'spare' : 'piece', title: namePiece(setup, name, seat < 0 ? null : seat) };
    }),
    ...weapons.map(({ name, room }): Thing => ({ name, place: { room }, kind: 'token', title: card(name) })),
    ...faceDown.map(
      ({ room, card: seen }): Thing => ({
        // No card's name has a line break.
        name: `face down\n${room}`,
        place: { room },
        kind: 'pile',
        count: 1,
        title: seen === null ? clouTableWords.aFaceDownCard() : clouTableWords.thisFaceDownCard({ card: card(seen) }),
        sought: me !== null && seen === null,
      }),
    ),
  ];
}

export function jumps({ edition }: Setup, view: ClouView, options: readonly Option[]): Destination[] {
  const room = passageFrom(edition.passages, roomOf(placeOf(view, view.turn)));
  if (room === null) return [];
  const label = clouTableWords.passageTo({ room: card(room) });
  return optionsOf(options, 'passage').map((move) => ({ room, stepsLeft: 0, label, move }));
}

export function contentsOf(setup: Setup, view: ClouView, room: string): Value[] {
  const lying = things(setup, view).filter(({ kind, place }) => kind !== 'piece' && roomOf(place) === room);
  const beyond = passageFrom(setup.edition.passages, room);
  return [
    ...lying.map(({ title }) => title),
    ...(beyond === null ? [] : [clouTableWords.aPassage({ room: card(beyond) })]),
  ];
}
