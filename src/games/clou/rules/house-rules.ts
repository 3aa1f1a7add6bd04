import type { Refused } from '../../../core/refusal.js';
import type { Edition } from '../../../edition/edition.js';
import { breaks } from '../../../engine/objection.js';
import type { ClouHouseRules } from './types.js';
import { clouRuleWords } from './words.js';

/** Each face-down card needs a room of its own, and each player a card. */
export function mostFaceDown({ suspects, weapons, rooms }: Edition, players: number): number {
  return Math.min(rooms.length, suspects.length + weapons.length + rooms.length - 3 - players);
}

/** Why so many cannot play an edition by these rules; null if they can. */
export function refuseRules(edition: Edition, rules: ClouHouseRules, players: number): Refused | null {
  const { faceDown: count = 0, noBoard } = rules;
  if (count === 0) return null;
  if (noBoard) return breaks('faceDown', clouRuleWords.faceDownNeedsBoard());
  const rooms = edition.rooms.length;
  if (count > rooms) return breaks('faceDown', clouRuleWords.faceDownNeedsRooms({ count, rooms }));
  const most = mostFaceDown(edition, players);
  return count > most ? breaks('faceDown', clouRuleWords.faceDownLeavesNone({ players, most })) : null;
}
