import type { Seat } from '../../../../core/events.js';
import { player } from '../../../../engine/players.js';
import type { Setup } from '../../../../engine/setup.js';
import type { Message, Value } from '../../../../i18n/message.js';
import { card } from '../../../../i18n/message.js';
import { seatWords } from '../../../../web/features/game/words.js';
import type { Held } from '../../../../web/features/table/players/Hand.js';
import type { Holding } from '../../../../web/features/table/players/SeatStrip.js';
import { powerEffectUnder } from '../../rules/powers-text.js';
import { mismatchesOf } from '../../rules/sacrifice.js';
import type { CthluedoView } from '../../rules/types.js';
import { slotWords } from '../../rules/words.js';
import { isOut, seatOfPiece } from './basics.js';
import { cthluedoTableWords } from './words.js';

export function heldCards(setup: Setup, view: CthluedoView): Held[] {
  const { hand, required } = view;
  if (!hand) return [];
  const quarry = seatOfPiece(view, hand.who);
  const lacking = mismatchesOf(view, hand.who) ?? [];
  const [armed, there] = [!lacking.includes('how'), !lacking.includes('where')];
  const noteOn = (seat: Seat): Message =>
    isOut(view, seat) ? cthluedoTableWords.isDead() : seatWords.player({ who: player(setup, seat) });
  const howNote = armed ? cthluedoTableWords.inHand() : cthluedoTableWords.toFind();
  const whereNote = there ? cthluedoTableWords.here() : null;
  const any = cthluedoTableWords.anyWillDo();
  return [
    { caption: slotWords.who(), face: hand.who, note: quarry === null ? null : noteOn(quarry) },
    { caption: slotWords.how(), face: { how: hand.how }, note: required.how ? howNote : any, met: armed },
    { caption: slotWords.where(), face: hand.where, note: required.where ? whereNote : any, met: there },
    {
      caption: slotWords.weapon(),
      apart: true,
      ...(hand.weapon ? { face: hand.weapon } : { empty: cthluedoTableWords.noWeapon() }),
    },
    {
      caption: slotWords.power(),
      ...(hand.power ? { face: { power: hand.power } } : { empty: cthluedoTableWords.noPower() }),
    },
  ];
}

export function handText({ rules }: Setup, { hand }: CthluedoView): Message | null {
  if (!hand?.power) return null;
  return cthluedoTableWords.power({ power: card(hand.power), effect: powerEffectUnder(rules, hand.power) });
}

export function holdings(view: CthluedoView, seat: Seat): Holding[] {
  const { hasWeapon, hasPower } = view.seats[seat] ?? {};
  const facts: Holding[] = isOut(view, seat) ? [{ text: cthluedoTableWords.dead(), minor: true }] : [];
  if (hasWeapon) facts.push({ text: slotWords.weapon(), chip: 'gold', initial: cthluedoTableWords.weaponInitial() });
  if (hasPower) facts.push({ text: slotWords.power(), chip: 'violet', initial: cthluedoTableWords.powerInitial() });
  return facts;
}

export function tellSeat(view: CthluedoView, seat: Seat, said: Record<'who' | 'piece' | 'place', Value>): Message {
  const { hasWeapon, hasPower } = view.seats[seat] ?? {};
  const holds = hasWeapon ? (hasPower ? 'both' : 'weapon') : hasPower ? 'power' : 'nothing';
  return cthluedoTableWords.seat({ ...said, dead: isOut(view, seat), holds });
}
