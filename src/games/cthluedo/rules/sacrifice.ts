import { roomOf } from '../../../board/board.js';
import { placeOf } from '../../../web/features/game/seats.js';
import type { CthluedoView } from './types.js';

/** Why a blow struck now at a cultist would not win (T7); empty if it would. */
export function mismatches(view: CthluedoView, cultist: string): string[] {
  const { hand, me, required } = view;
  if (!hand || me === null) return [];
  return [
    cultist !== hand.who && `your quarry is ${hand.who}`,
    required.how && hand.weapon !== hand.how && `your How is ${hand.how}`,
    required.where && roomOf(placeOf(view, me)) !== hand.where && `your Where is ${hand.where}`,
  ].filter((reason) => reason !== false);
}
