import { storyOf } from '../../../../art/card-words.js';
import { roomOf } from '../../../../board/board.js';
import type { Result, Seat } from '../../../../core/game.js';
import { at } from '../../../../core/lists.js';
import { card, type Message } from '../../../../i18n/message.js';
import type { GameFinale } from '../../../../web/features/finale/game-finale.js';
import { findCard } from '../../../../web/features/game/cards.js';
import type { Face } from '../../../../web/features/game/games.js';
import type { CthluedoEvent, CthluedoSecrets, CthluedoView } from '../../rules/types.js';
import { cthluedoFinaleWords as words } from './words.js';

/** A sacrifice as it was made, which impatient gods may have let differ from the cards. Or else as it was set. */
function deedOf(
  view: CthluedoView,
  { hands }: CthluedoSecrets,
  winner: Seat,
): [who: string, how: string, where: string] {
  const { who, how, where, weapon } = at(hands, winner);
  if (view.ending !== 'sacrifice') return [who, how, where];
  return [who, weapon ?? how, roomOf(at(view.seats, winner).place) ?? where];
}

function facesOf(view: CthluedoView, revealed: CthluedoSecrets, { winner }: Result): Face[] {
  if (winner === null) return [...new Set(revealed.hands.map(({ who }) => who))];
  const [who, how, where] = deedOf(view, revealed, winner);
  return [who, { how }, where];
}

const finale: GameFinale<CthluedoView, CthluedoEvent> = {
  momentOf(_setup, view, _events, result) {
    if (!result || !view.revealed) return null;
    const faces = facesOf(view, view.revealed, result);
    return result.winner === null
      ? { title: words.over(), sound: 'toll', faces }
      : { title: words.blow(), sound: 'kill', faces };
  },

  crimeOf({ edition }, view, result, art) {
    const { revealed, ending } = view;
    if (!revealed) return null;
    const faces = facesOf(view, revealed, result);
    if (result.winner === null)
      return { faces, story: [ending === 'dawn' ? words.dawn() : words.noQuarry(), words.hungry()] };
    const { cultist } = at(view.seats, result.winner);
    const [who, how, where] = deedOf(view, revealed, result.winner);
    const cards = { killer: card(cultist), victim: card(who), weapon: card(how), room: card(where) };
    const motive = storyOf(art, findCard(edition, cultist).card)?.motive;
    const [deed, close]: [Message, Message] =
      ending === 'sacrifice' ? [words.sacrifice(cards), words.pleased()] : [words.lastAlive(cards), words.inherits()];
    return { faces, story: motive ? [deed, motive, close] : [deed, close] };
  },
};
export default finale;
