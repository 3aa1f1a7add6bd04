import { type Place, roomOf } from '../../../../board/board.js';
import type { Seat } from '../../../../core/game.js';
import { at } from '../../../../core/lists.js';
import type { Edition } from '../../../../edition/edition.js';
import { card, type Message, sentences } from '../../../../i18n/message.js';
import { offers, optionsOf } from '../../../../web/features/game/options.js';
import type { Tip } from '../../../../web/features/hint/tip.js';
import { wayTowards } from '../../../../web/features/hint/ways.js';
import type { Option } from '../../../registries/types.js';
import { type CthluedoKnowledge, whereaboutsOf } from '../../analysis/knowledge.js';
import type { CthluedoView, Hand } from '../../rules/types.js';
import { huntHintWords } from './words.js';

/** `known` is what the notebook shows at the level of help in force. */
export interface Hunt {
  readonly edition: Edition;
  readonly view: CthluedoView;
  readonly me: Seat;
  readonly hand: Hand;
  readonly options: readonly Option[];
  readonly known: CthluedoKnowledge;
}

function isArmed({ hand, view }: Hunt): boolean {
  return hand.weapon !== null && (hand.weapon === hand.how || !view.required.how);
}

function quarryPlace({ view, hand, me }: Hunt): Place | null {
  return view.seats.find(({ cultist }, seat) => cultist === hand.who && seat !== me)?.place ?? null;
}

function powerOnOffer({ options, hand }: Hunt, power: Hand['power']): boolean {
  return hand.power === power && offers(options, 'power');
}

function takingTip(hunt: Hunt, room: string): Tip {
  const { known, hand, edition } = hunt;
  if (hand.weapon !== null && isArmed(hunt))
    return { advice: huntHintWords.takeNothing(), reason: huntHintWords.armed({ weapon: card(hand.weapon) }) };
  const pile = at(
    known.piles,
    edition.rooms.findIndex(({ name }) => name === room),
  );
  const take = (index: number, reason: Message): Tip => ({
    advice: pile.length === 1 ? huntHintWords.take() : huntHintWords.takeFromPile({ place: index + 1 }),
    reason,
  });
  if (pile.includes(hand.how)) return take(pile.indexOf(hand.how), huntHintWords.isHow({ how: card(hand.how) }));
  if (!hunt.view.required.how) return take(0, huntHintWords.anyWeapon());
  if (pile.includes(null) && !whereaboutsOf(known, hand.how))
    return take(pile.indexOf(null), huntHintWords.couldBeHow({ how: card(hand.how) }));
  if (hand.weapon === null) return take(0, huntHintWords.bluff({ how: card(hand.how) }));
  return { advice: huntHintWords.takeNothing(), reason: huntHintWords.notHere({ how: card(hand.how) }) };
}

function reactingTip(hunt: Hunt): Tip {
  const { view, me, hand } = hunt;
  if (view.attacked !== at(view.seats, me).cultist) {
    const hunted = view.attacked === hand.who;
    if (!hunted || !powerOnOffer(hunt, 'Uncanny Summons'))
      return {
        advice: huntHintWords.passing(),
        reason: sentences(huntHintWords.blowElsewhere(), huntHintWords.keepPower()),
      };
    return { advice: huntHintWords.summonAway({ cultist: card(hand.who) }), reason: huntHintWords.quarryMustLive() };
  }
  const attacker = at(view.seats, view.turn).cultist;
  const escapes: Partial<Record<string, Message>> = {
    'Fold Space': huntHintWords.foldAway(),
    'Uncanny Summons': huntHintWords.summonAway({ cultist: card(attacker) }),
    'Occult Theft': huntHintWords.steal({ cultist: card(attacker) }),
    'Mental Exchange': huntHintWords.exchange({ cultist: card(attacker) }),
  };
  const advice = powerOnOffer(hunt, hand.power) && escapes[hand.power ?? ''];
  if (advice) return { advice, reason: huntHintWords.lapses() };
  if (powerOnOffer(hunt, 'Astral Misalignment')) {
    return { advice: huntHintWords.swap({ cultist: card(attacker) }), reason: huntHintWords.spoils() };
  }
  return { advice: huntHintWords.passing(), reason: huntHintWords.cannotStop() };
}

function negatingTip(hunt: Hunt, target: string | null): Tip {
  if (!powerOnOffer(hunt, 'Indomitable Will'))
    return { advice: huntHintWords.passing(), reason: huntHintWords.onlyWill() };
  const { view, me } = hunt;
  const advice = huntHintWords.playWill();
  if (target === at(view.seats, me).cultist) return { advice, reason: huntHintWords.aimedAtYou() };
  if (view.attacked === hunt.hand.who && view.turn === me) return { advice, reason: huntHintWords.couldSave() };
  return {
    advice: huntHintWords.passing(),
    reason: sentences(huntHintWords.powerElsewhere(), huntHintWords.keepPower()),
  };
}

/** A way to win on this very turn, if there is one. */
function strikingTip(hunt: Hunt, here: string | null): Tip | null {
  const { view, hand, options, me } = hunt;
  const quarry = quarryPlace(hunt);
  if (!isArmed(hunt) || quarry === null || view.turn !== me) return null;
  const fits = (room: string | null): room is string => room !== null && (room === hand.where || !view.required.where);
  if (fits(here) && optionsOf(options, 'attack').some(({ cultist }) => cultist === hand.who)) {
    return { advice: huntHintWords.attack({ cultist: card(hand.who) }), reason: huntHintWords.wins() };
  }
  const reason = huntHintWords.thenAttack();
  if (fits(here) && powerOnOffer(hunt, 'Uncanny Summons'))
    return { advice: huntHintWords.summon({ cultist: card(hand.who), room: card(here) }), reason };
  const there = roomOf(quarry);
  return fits(there) && powerOnOffer(hunt, 'Fold Space')
    ? { advice: huntHintWords.fold({ room: card(there) }), reason }
    : null;
}

/** The locations worth going to, and why. */
export function goalOf(hunt: Hunt): { readonly rooms: readonly string[]; readonly reason: Message } {
  const { known, hand, edition, view } = hunt;
  const roomsWhere = (test: (pile: readonly (string | null)[]) => boolean): string[] =>
    edition.rooms.filter((_, index) => test(at(known.piles, index))).map(({ name }) => name);
  if (hand.weapon !== null && isArmed(hunt)) {
    if (view.required.where)
      return {
        rooms: [hand.where],
        reason: huntHintWords.needPlace({ weapon: card(hand.weapon), cultist: card(hand.who), room: card(hand.where) }),
      };
    const lair = roomOf(quarryPlace(hunt));
    return {
      rooms: lair === null ? roomsWhere(() => true) : [lair],
      reason: huntHintWords.anyPlace({ cultist: card(hand.who) }),
    };
  }
  if (!view.required.how) return { rooms: roomsWhere((pile) => pile.length > 0), reason: huntHintWords.anyWeapon() };
  const found = whereaboutsOf(known, hand.how);
  if (found && 'room' in found)
    return { rooms: [at(edition.rooms, found.room).name], reason: huntHintWords.liesThere({ how: card(hand.how) }) };
  const unsearched = roomsWhere((pile) => pile.includes(null));
  if (!found && unsearched.length > 0)
    return { rooms: unsearched, reason: huntHintWords.unsearched({ how: card(hand.how) }) };
  const how = card(hand.how);
  const reason = found
    ? huntHintWords.heldBy({ cultist: card(at(view.seats, found.seat).cultist), how })
    : huntHintWords.held({ how });
  return { rooms: [hand.where], reason };
}

function turnTip(hunt: Hunt, place: Place): Tip {
  const { options, hand, known, view } = hunt;
  const strike = strikingTip(hunt, roomOf(place));
  if (strike) return strike;
  const holder = known.hands.findIndex(({ weapon }) => weapon === hand.how);
  const robbable = optionsOf(options, 'power').some(
    (move) => move.power === 'Occult Theft' && move.cultist === view.seats[holder]?.cultist,
  );
  if (robbable && !isArmed(hunt))
    return {
      advice: huntHintWords.steal({ cultist: card(at(view.seats, holder).cultist) }),
      reason: huntHintWords.isHow({ how: card(hand.how) }),
    };
  const { rooms, reason } = goalOf(hunt);
  const way =
    offers(options, 'roll') || offers(options, 'move') ? wayTowards(hunt.edition, place, options, rooms) : null;
  if (way) return { advice: way.advice, reason };
  const ending = offers(options, 'end');
  if (rooms.length !== 1) return { advice: ending ? huntHintWords.endAndSearch() : huntHintWords.search(), reason };
  return {
    advice: (ending ? huntHintWords.endAndMakeFor : huntHintWords.makeFor)({ room: card(at(rooms, 0)) }),
    reason,
  };
}

export function cthluedoTip(hunt: Hunt): Tip {
  const { question, seats } = hunt.view;
  const { place } = at(seats, hunt.me);
  if (place === null) {
    if (hunt.hand.power !== 'Not Dead') return { advice: huntHintWords.watch(), reason: huntHintWords.onlyNotDead() };
    return { advice: huntHintWords.playNotDead(), reason: huntHintWords.deadCannotWin() };
  }
  if (!question?.asked.includes(hunt.me)) return turnTip(hunt, place);
  if (question.kind === 'take') return takingTip(hunt, question.room);
  if (question.kind !== 'negate') return reactingTip(hunt);
  return negatingTip(hunt, 'cultist' in question.announced ? question.announced.cultist : null);
}
