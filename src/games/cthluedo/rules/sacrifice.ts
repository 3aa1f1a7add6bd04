import { roomOf } from '../../../board/board.js';
import { at } from '../../../core/lists.js';
import type { CthluedoView, Hand } from './types.js';

export type TaskSlot = 'who' | 'how' | 'where';

/** The cards of an attacker's task that a blow does not match (T7). With none, it is the winning sacrifice. */
export function unmatched(
  { who, how, where, weapon }: Hand,
  cultist: string,
  room: string | null,
  required: CthluedoView['required'],
): TaskSlot[] {
  const slots: TaskSlot[] = cultist === who ? [] : ['who'];
  if (required.how && weapon !== how) slots.push('how');
  if (required.where && room !== where) slots.push('where');
  return slots;
}

/** The same for a blow that the viewer struck now. Null if the view holds no hand, and so cannot tell. */
export function mismatchesOf({ hand, me, seats, required }: CthluedoView, cultist: string): TaskSlot[] | null {
  return hand && me !== null ? unmatched(hand, cultist, roomOf(at(seats, me).place), required) : null;
}
