import type { Seat } from '../../../core/game.js';
import { player } from '../../../engine/players.js';
import type { Setup } from '../../../engine/setup.js';
import { t } from '../../../i18n/format.js';
import type { Own } from '../../../protocol/table.js';
import type { Snapshot } from '../../../record/snapshot.js';
import type { GameRoom } from '../../features/game/game-room.js';
import { roomWords } from './words.js';

/**
 * The tab's title while one of `playing` is awaited, which also sets off the chime and the buzz.
 * The room can hear those, so it goes by who is waited for, which is public, and never by what they could play.
 */
export function turnCall(
  game: GameRoom,
  setup: Setup,
  { view, waiting, result }: Snapshot,
  own: readonly Own[],
  playing: readonly Seat[],
): string | null {
  if (result) return null;
  const passing = game.privateAnswer(view) === 'question';
  const seat = own.find(
    (mine) => playing.includes(mine.seat) && waiting.includes(mine.seat) && !(passing && mine.alwaysPass),
  )?.seat;
  if (seat === undefined) return null;
  const { title } = setup.edition;
  return t(own.length > 1 ? roomWords.theirTurn({ who: player(setup, seat), title }) : roomWords.yourTurn({ title }));
}
