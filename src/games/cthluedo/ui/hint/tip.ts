import { type Place, roomOf } from '../../../../board/board.js';
import type { Seat } from '../../../../core/game.js';
import { at } from '../../../../core/lists.js';
import type { Edition } from '../../../../edition/edition.js';
import { offers, optionsOf } from '../../../../web/features/game/options.js';
import type { Tip } from '../../../../web/features/hint/tip.js';
import { wayTowards } from '../../../../web/features/hint/ways.js';
import type { Option } from '../../../registries/types.js';
import { type CthluedoKnowledge, whereaboutsOf } from '../../analysis/knowledge.js';
import type { CthluedoView, Hand } from '../../rules/types.js';
import { placeInPile } from '../notebook/sheet.js';

/** `known` is what the notebook shows at the level of help in force. */
export interface Hunt {
  readonly edition: Edition;
  readonly view: CthluedoView;
  readonly me: Seat;
  readonly hand: Hand;
  readonly options: readonly Option[];
  readonly known: CthluedoKnowledge;
}

const KEEP_POWER = 'A Power is used only once, so keep it for the kill or for saving your life.';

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
  if (isArmed(hunt)) return { advice: 'Take nothing.', reason: `${hand.weapon} is all that you need.` };
  const pile = at(
    known.piles,
    edition.rooms.findIndex(({ name }) => name === room),
  );
  const take = (index: number, reason: string): Tip => ({
    advice: pile.length === 1 ? 'Take the card.' : `Take the ${placeInPile(index)} card.`,
    reason,
  });
  if (pile.includes(hand.how)) return take(pile.indexOf(hand.how), `It is ${hand.how}, your How.`);
  if (!hunt.view.required.how) return take(0, 'Any Weapon will do now.');
  if (pile.includes(null) && !whereaboutsOf(known, hand.how))
    return take(pile.indexOf(null), `You have not seen it, so it could be ${hand.how}.`);
  if (hand.weapon === null) return take(0, `It is not ${hand.how}, but the others will not know that.`);
  return { advice: 'Take nothing.', reason: `Your notebook shows that ${hand.how} is not here.` };
}

function reactingTip(hunt: Hunt): Tip {
  const { view, me, hand } = hunt;
  if (view.attacked !== at(view.seats, me).cultist) {
    const hunted = view.attacked === hand.who;
    if (!hunted || !powerOnOffer(hunt, 'Uncanny Summons'))
      return { advice: 'Pass.', reason: `The blow is not aimed at you. ${KEEP_POWER}` };
    return {
      advice: `Summon ${hand.who} to another location.`,
      reason: 'Your quarry must live for you to sacrifice them.',
    };
  }
  const attacker = at(view.seats, view.turn).cultist;
  const escapes: Partial<Record<string, string>> = {
    'Fold Space': 'Play Fold Space, to any other location.',
    'Uncanny Summons': `Summon ${attacker} to another location.`,
    'Occult Theft': `Steal ${attacker}’s Weapon.`,
    'Mental Exchange': `Exchange minds with ${attacker}.`,
  };
  const advice = powerOnOffer(hunt, hand.power) && escapes[hand.power ?? ''];
  if (advice)
    return { advice, reason: 'The attack lapses unless your attacker is still armed and beside their victim.' };
  if (powerOnOffer(hunt, 'Astral Misalignment')) {
    return {
      advice: `Swap Where cards with ${attacker}.`,
      reason: 'It will not stop the blow, but it may stop it from winning.',
    };
  }
  return { advice: 'Pass.', reason: 'Your Power cannot stop this blow.' };
}

function negatingTip(hunt: Hunt, target: string | null): Tip {
  if (!powerOnOffer(hunt, 'Indomitable Will'))
    return { advice: 'Pass.', reason: 'Only Indomitable Will can answer a Power.' };
  const { view, me } = hunt;
  const advice = 'Play Indomitable Will.';
  if (target === at(view.seats, me).cultist) return { advice, reason: 'That Power is aimed at you.' };
  if (view.attacked === hunt.hand.who && view.turn === me)
    return { advice, reason: 'That Power could save your quarry from your blow.' };
  return { advice: 'Pass.', reason: `That Power is not aimed at you. ${KEEP_POWER}` };
}

/** A way to win on this very turn, if there is one. */
function strikingTip(hunt: Hunt, here: string | null): Tip | null {
  const { view, hand, options, me } = hunt;
  const quarry = quarryPlace(hunt);
  if (!isArmed(hunt) || quarry === null || view.turn !== me) return null;
  const fits = (room: string | null): room is string => room !== null && (room === hand.where || !view.required.where);
  if (fits(here) && optionsOf(options, 'attack').some(({ cultist }) => cultist === hand.who)) {
    return {
      advice: `Attack ${hand.who}.`,
      reason: 'Victim, Weapon and place are all as they must be: this blow wins.',
    };
  }
  const reason = 'Then attack at once: it would be the winning sacrifice.';
  if (fits(here) && powerOnOffer(hunt, 'Uncanny Summons')) return { advice: `Summon ${hand.who} to ${here}.`, reason };
  const there = roomOf(quarry);
  return fits(there) && powerOnOffer(hunt, 'Fold Space') ? { advice: `Fold Space to ${there}.`, reason } : null;
}

/** The locations worth going to, and why. */
function goalOf(hunt: Hunt): { readonly rooms: readonly string[]; readonly reason: string } {
  const { known, hand, edition, view } = hunt;
  const roomsWhere = (test: (pile: readonly (string | null)[]) => boolean): string[] =>
    edition.rooms.filter((_, index) => test(at(known.piles, index))).map(({ name }) => name);
  if (isArmed(hunt)) {
    if (view.required.where)
      return { rooms: [hand.where], reason: `You hold ${hand.weapon}. Now you need ${hand.who} in ${hand.where}.` };
    const lair = roomOf(quarryPlace(hunt));
    return {
      rooms: lair === null ? roomsWhere(() => true) : [lair],
      reason: `Any location will do now, once ${hand.who} is in it with you.`,
    };
  }
  if (!view.required.how) return { rooms: roomsWhere((pile) => pile.length > 0), reason: 'Any Weapon will do now.' };
  const found = whereaboutsOf(known, hand.how);
  if (found && 'room' in found)
    return { rooms: [at(edition.rooms, found.room).name], reason: `${hand.how}, your How, lies there.` };
  const unsearched = roomsWhere((pile) => pile.includes(null));
  if (!found && unsearched.length > 0)
    return { rooms: unsearched, reason: `A card that you have not seen lies there, and could be ${hand.how}.` };
  const holder = found ? at(view.seats, found.seat).cultist : 'Another cultist';
  return { rooms: [hand.where], reason: `${holder} holds ${hand.how}. Watch where it is put down.` };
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
    return { advice: `Steal ${at(view.seats, holder).cultist}’s Weapon.`, reason: `It is ${hand.how}, your How.` };
  const { rooms, reason } = goalOf(hunt);
  const way =
    offers(options, 'roll') || offers(options, 'move') ? wayTowards(hunt.edition, place, options, rooms) : null;
  if (way) return { advice: way.advice, reason };
  const next = rooms.length === 1 ? `make for ${rooms[0]}` : 'try another location';
  return { advice: offers(options, 'end') ? `End your turn, and next ${next}.` : `On your turn, ${next}.`, reason };
}

export function cthluedoTip(hunt: Hunt): Tip {
  const { question, seats } = hunt.view;
  const { place } = at(seats, hunt.me);
  if (place === null) {
    if (hunt.hand.power !== 'Not Dead')
      return { advice: 'Watch how it ends.', reason: 'Only Not Dead brings a cultist back.' };
    return { advice: 'Play Not Dead.', reason: 'The dead cannot win, and the game may end at any moment.' };
  }
  if (!question?.asked.includes(hunt.me)) return turnTip(hunt, place);
  if (question.kind === 'take') return takingTip(hunt, question.room);
  if (question.kind !== 'negate') return reactingTip(hunt);
  return negatingTip(hunt, 'cultist' in question.announced ? question.announced.cultist : null);
}
