import { boardOf } from '../../../../board/board.js';
import { at } from '../../../../core/lists.js';
import type { Rules } from '../../../../engine/setup.js';
import { card, type Message } from '../../../../i18n/message.js';
import { optionsOf } from '../../../../web/features/game/options.js';
import type { Tip } from '../../../../web/features/hint/tip.js';
import { hintWords } from '../../../../web/features/hint/words.js';
import { tellSquare } from '../../../../web/features/table/actions/destinations.js';
import type { SeatMove } from '../../../registries/types.js';
import { mismatchesOf } from '../../rules/sacrifice.js';
import type { PassMove, TakeMove } from '../../rules/types.js';
import { tellPower } from '../../rules/wording.js';
import { isOut } from '../table/basics.js';
import { cthluedoTableWords } from '../table/words.js';
import { cthluedoTip, goalOf, type Hunt } from './tip.js';
import { huntHintWords } from './words.js';

/** Why a cultist is worth attacking, or chanting for. */
function motive({ view, known, hand }: Hunt, cultist: string, ifWinning: Message, otherwise: Message): Message {
  const seat = view.seats.findIndex((each) => each.cultist === cultist);
  if (mismatchesOf(view, cultist)?.length === 0) return ifWinning;
  if (at(known.hands, seat).weapon === hand.how) return huntHintWords.fetchHow({ how: card(hand.how) });
  return view.chants?.some((chant) => chant.seat === seat) ? huntHintWords.stopChant() : otherwise;
}

function enteringTip(hunt: Hunt, room: string): Tip {
  const { view, known, hand } = hunt;
  const advice = hintWords.enter({ room: card(room) });
  if (view.chants?.some((chant) => chant.room === room)) return { advice, reason: huntHintWords.chanterThere() };
  const holder = known.hands.findIndex(({ weapon }, seat) => seat !== hunt.me && weapon === hand.how);
  const { rooms, reason } = goalOf(hunt);
  return { advice, reason: holder < 0 && rooms.includes(room) ? reason : huntHintWords.searched() };
}

function stoppingTip({ chanting = 0 }: Rules, { edition, view, hand }: Hunt, square: string): Tip {
  const isWaiting = hand.weapon === hand.how && view.round < chanting;
  return {
    advice: huntHintWords.stopOn({ square: tellSquare(boardOf(edition), square) }),
    reason: isWaiting ? huntHintWords.safeOutside({ round: chanting }) : huntHintWords.searched(),
  };
}

/** The plain hint has the better reason, so long as it agrees. */
function plainly(hunt: Hunt, advice: Message): Tip {
  const plain = cthluedoTip(hunt);
  return JSON.stringify(plain.advice) === JSON.stringify(advice) ? plain : { advice, reason: huntHintWords.searched() };
}

function answeringTip(hunt: Hunt, move: TakeMove | PassMove): Tip {
  if (hunt.view.question?.kind !== 'take') return plainly(hunt, huntHintWords.passing());
  if (move.type === 'pass') return plainly(hunt, huntHintWords.takeNothing());
  const isOnly = optionsOf(hunt.options, 'take').length === 1;
  return plainly(hunt, isOnly ? huntHintWords.take() : huntHintWords.takeFromPile({ place: move.index + 1 }));
}

/** Null for a move that the plain hint has better words for. */
function tell(rules: Rules, hunt: Hunt, move: SeatMove): Tip | null {
  switch (move.type) {
    case 'scry': {
      const isRival = hunt.view.seats.some(({ cultist }) => cultist === move.target);
      const reason = isRival ? huntHintWords.scryRival() : huntHintWords.scryPile();
      return { advice: huntHintWords.scry({ target: card(move.target) }), reason };
    }
    case 'chant': {
      const reason = motive(hunt, move.cultist, huntHintWords.chantWins(), huntHintWords.lure());
      return { advice: huntHintWords.chant({ cultist: card(move.cultist) }), reason };
    }
    case 'attack': {
      const reason = motive(hunt, move.cultist, huntHintWords.wins(), huntHintWords.searched());
      return { advice: huntHintWords.attack({ cultist: card(move.cultist) }), reason };
    }
    case 'power':
      if (move.power === 'Indomitable Will') return plainly(hunt, huntHintWords.playWill());
      if (move.power === 'Not Dead')
        return rules.revenants ? { advice: huntHintWords.playNotDead(), reason: huntHintWords.riseHere() } : null;
      if (move.power === 'Weird Sight')
        return { advice: huntHintWords.play({ play: tellPower(move) }), reason: huntHintWords.seeMore() };
      return { advice: huntHintWords.play({ play: tellPower(move) }), reason: huntHintWords.searched() };
    case 'take':
    case 'pass':
      return answeringTip(hunt, move);
    case 'move':
      return 'room' in move ? enteringTip(hunt, move.room) : stoppingTip(rules, hunt, move.square);
    case 'end':
      return { advice: huntHintWords.end(), reason: huntHintWords.nothingToGain() };
    default:
      return null;
  }
}

/** `move` is what `expert` would do in the player's place, knowing only what the player has been told. */
export function expertTip(rules: Rules, hunt: Hunt, move: SeatMove | null): Tip {
  if (rules.revenants && isOut(hunt.view, hunt.me) && hunt.hand.power !== 'Not Dead')
    return { advice: huntHintWords.wait(), reason: cthluedoTableWords.willRise() };
  return (move && tell(rules, hunt, move)) ?? cthluedoTip(hunt);
}
