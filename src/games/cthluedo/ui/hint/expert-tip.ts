import { roomOf } from '../../../../board/board.js';
import type { Decision } from '../../../../bots/bot.js';
import { routesOf } from '../../../../bots/routes.js';
import { at } from '../../../../core/lists.js';
import { seededRandom } from '../../../../core/random.js';
import type { Setup } from '../../../../engine/setup.js';
import { card, type Message } from '../../../../i18n/message.js';
import type { Tip } from '../../../../web/features/hint/tip.js';
import { hintWords } from '../../../../web/features/hint/words.js';
import type { SeatMove } from '../../../registries/types.js';
import { createExpert } from '../../bots/hunter.js';
import { mismatchesOf } from '../../rules/sacrifice.js';
import { tellPower } from '../../rules/wording.js';
import { cthluedoTip, goalOf, type Hunt } from './tip.js';
import { huntHintWords } from './words.js';

/** Why a cultist is worth attacking, or chanting for. */
function motive({ view, known, hand }: Hunt, cultist: string, ifWinning: Message): Message {
  const seat = view.seats.findIndex((each) => each.cultist === cultist);
  if (mismatchesOf(view, cultist)?.length === 0) return ifWinning;
  if (at(known.hands, seat).weapon === hand.how) return huntHintWords.fetchHow({ how: card(hand.how) });
  return view.chants?.some((chant) => chant.seat === seat) ? huntHintWords.stopChant() : huntHintWords.searched();
}

function walkingTip(hunt: Hunt, room: string, advice: Message): Tip {
  const goal = goalOf(hunt);
  if (hunt.view.chants?.some((chant) => chant.room === room)) return { advice, reason: huntHintWords.chanterThere() };
  return { advice, reason: goal.rooms.includes(room) ? goal.reason : huntHintWords.searched() };
}

/** Null for a move that the plain hint has better words for. */
function tell(hunt: Hunt, move: SeatMove): Tip | null {
  switch (move.type) {
    case 'scry': {
      const isRival = hunt.view.seats.some(({ cultist }) => cultist === move.target);
      const reason = isRival ? huntHintWords.scryRival() : huntHintWords.scryPile();
      return { advice: huntHintWords.scry({ target: card(move.target) }), reason };
    }
    case 'chant': {
      const reason = motive(hunt, move.cultist, huntHintWords.chantWins());
      return { advice: huntHintWords.chant({ cultist: card(move.cultist) }), reason };
    }
    case 'attack': {
      const reason = motive(hunt, move.cultist, huntHintWords.wins());
      return { advice: huntHintWords.attack({ cultist: card(move.cultist) }), reason };
    }
    case 'power':
      if (move.power === 'Not Dead' || move.power === 'Indomitable Will') return null;
      if (move.power === 'Weird Sight')
        return { advice: huntHintWords.play({ play: tellPower(move) }), reason: huntHintWords.seeMore() };
      return { advice: huntHintWords.play({ play: tellPower(move) }), reason: huntHintWords.searched() };
    case 'pass':
      return hunt.view.question?.kind === 'react'
        ? { advice: huntHintWords.passing(), reason: huntHintWords.keepPower() }
        : null;
    case 'move': {
      if ('room' in move) return walkingTip(hunt, move.room, hintWords.enter({ room: card(move.room) }));
      const routes = routesOf(hunt.edition);
      const turns = (room: string): number => routes.turns({ square: move.square }, room);
      const { rooms } = goalOf(hunt);
      const room = at(
        [...(rooms.length > 0 ? rooms : routes.board.rooms)].sort((one, other) => turns(one) - turns(other)),
        0,
      );
      const isLeaving = room === roomOf(at(hunt.view.seats, hunt.me).place);
      return walkingTip(hunt, room, (isLeaving ? hintWords.stepOut : hintWords.headFor)({ room: card(room) }));
    }
    case 'end':
      return { advice: huntHintWords.end(), reason: huntHintWords.nothingToGain() };
    default:
      return null;
  }
}

/** What `expert` would do in the player's place, knowing only what the player has been told. */
export function expertTip(setup: Setup, decision: Decision, hunt: Hunt): Tip {
  const expert = createExpert({ setup, seat: hunt.me, random: seededRandom(decision.events.length) });
  const move = expert.choose(decision);
  return (move && tell(hunt, move)) ?? cthluedoTip(hunt);
}
