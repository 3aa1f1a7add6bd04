import { at } from '../../../core/lists.js';
import { player } from '../../../engine/players.js';
import type { Setup } from '../../../engine/setup.js';
import { tellWalk } from '../../../engine/wording.js';
import { card, list, type Message, sentences, verbatim } from '../../../i18n/message.js';
import { powersAnswering } from './aims.js';
import { POWER_RULES, type PowerEvent } from './powers/index.js';
import type { CthluedoEvent, PowerMove } from './types.js';
import { cthluedoEventWords, endingWords, slotWords } from './words.js';

export { slotWords };

type EventOf<Type> = Extract<CthluedoEvent, { type: Type }>;

const POWER_EVENTS: Readonly<Record<PowerEvent['type'], (setup: Setup, event: PowerEvent) => Message>> = Object.assign(
  {},
  ...Object.values(POWER_RULES).map(({ tell }) => tell),
);

/** A Power with its targets: "Uncanny Summons, to send Miss Waite to Old Barn". */
export function tellPower(move: PowerMove): Message {
  const power = card(move.power);
  return (
    POWER_RULES[move.power].words.play?.({
      power,
      cultist: 'cultist' in move && card(move.cultist),
      room: 'room' in move && card(move.room),
      slot: 'card' in move && slotWords[move.card](),
    }) ?? verbatim(power)
  );
}

function tellHand(setup: Setup, { seat, hand }: EventOf<'drew'>): Message {
  const task = { quarry: card(hand.who), how: card(hand.how), where: card(hand.where) };
  return sentences(
    cthluedoEventWords.task({ who: player(setup, seat), ...task }),
    hand.weapon !== null && cthluedoEventWords.heldWeapon({ weapon: card(hand.weapon) }),
    hand.power !== null && cthluedoEventWords.heldPower({ power: card(hand.power) }),
  );
}

function tellTaking(setup: Setup, { seat, room, index, dropped, weapon, old }: EventOf<'took'>): Message {
  const taking = { who: player(setup, seat), room: card(room) };
  if (weapon === undefined) return cthluedoEventWords.tookUnseen({ ...taking, number: index + 1, dropped });
  if (old === undefined) return cthluedoEventWords.took({ ...taking, weapon: card(weapon) });
  return cthluedoEventWords.tookLeaving({ ...taking, weapon: card(weapon), old: card(old) });
}

function tellKill(setup: Setup, event: EventOf<'killed'>): Message {
  const deed = {
    who: player(setup, event.seat),
    victim: player(setup, event.victim),
    cultist: card(event.cultist),
    weapon: card(event.weapon),
    room: card(event.room),
  };
  if (event.wins) return cthluedoEventWords.sacrificed(deed);
  return sentences(cthluedoEventWords.killed(deed), cthluedoEventWords.weaponLeft({ dropped: event.dropped }));
}

/** Null for a pass in a question put to several seats: what follows it is the news. */
export function tellEvent(setup: Setup, event: CthluedoEvent): Message | null {
  switch (event.type) {
    case 'turn':
    case 'threw':
    case 'moved':
    case 'stuck':
      return tellWalk(setup, event);
    case 'drew':
      return tellHand(setup, event);
    case 'initiative': {
      const throws = event.seats.map((seat, index) =>
        cthluedoEventWords.threwOne({ who: player(setup, seat), face: at(event.dice, index) }),
      );
      return cthluedoEventWords.initiative({ throws: list(throws) });
    }
    case 'took':
      return tellTaking(setup, event);
    case 'passed':
      return event.question === 'take' ? cthluedoEventWords.tookNothing({ who: player(setup, event.seat) }) : null;
    case 'attacked':
      return cthluedoEventWords.attacked({
        who: player(setup, event.seat),
        cultist: card(event.cultist),
        room: card(event.room),
      });
    case 'lapsed':
      return cthluedoEventWords.lapsed({ cultist: card(event.cultist) });
    case 'killed':
      return tellKill(setup, event);
    case 'announced':
      return cthluedoEventWords.announced({ who: player(setup, event.move.by), play: tellPower(event.move) });
    case 'negated': {
      const answer = list(powersAnswering('negate').map(card), 'or');
      return cthluedoEventWords.negated({ who: player(setup, event.seat), answer, power: card(event.move.power) });
    }
    case 'decreed': {
      const who = player(setup, event.seat);
      if (event.who === undefined) return cthluedoEventWords.decreed({ who });
      return cthluedoEventWords.decreedThis({ who, quarry: card(event.who) });
    }
    case 'chanted':
      return cthluedoEventWords.chanted({
        who: player(setup, event.seat),
        cultist: card(event.cultist),
        room: card(event.room),
      });
    case 'faltered':
      return cthluedoEventWords.faltered({ who: player(setup, event.seat), cultist: card(event.cultist) });
    case 'moonrise':
      return cthluedoEventWords.moonrise();
    case 'relaxed':
      return cthluedoEventWords.relaxed({ slot: event.slot });
    case 'ended':
      return sentences(
        endingWords[event.ending](),
        event.winner === null
          ? cthluedoEventWords.nobodyWon()
          : cthluedoEventWords.won({ who: player(setup, event.winner) }),
      );
    default:
      return POWER_EVENTS[event.type](setup, event);
  }
}
