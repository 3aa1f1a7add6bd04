import type { Seat } from '../../../../core/events.js';
import { player } from '../../../../engine/players.js';
import type { Setup } from '../../../../engine/setup.js';
import type { Message } from '../../../../i18n/message.js';
import { card, verbatim } from '../../../../i18n/message.js';
import type { Face } from '../../../../web/features/game/games.js';
import type { Headline } from '../../../../web/features/table/news/headline.js';
import type { Secret } from '../../../../web/features/table/news/secrets.js';
import { secret } from '../../../../web/features/table/news/secrets.js';
import type { GameEvent } from '../../../registries/types.js';
import type { CthluedoEvent, Power, Slot } from '../../rules/types.js';
import { slotWords } from '../../rules/words.js';
import { cthluedoNewsWords } from './words.js';

function headline(title: Message, tone: Headline['tone'], ...faces: Face[]): Headline {
  return { title, tone, faces };
}

export function headlineOf(_: Setup, event: CthluedoEvent): Headline | null {
  switch (event.type) {
    case 'announced':
      return headline(verbatim(card(event.move.power)), 'power', { power: event.move.power });
    case 'negated':
      return headline(cthluedoNewsWords.negated(), 'power', { power: 'Indomitable Will' });
    case 'attacked':
      return headline(cthluedoNewsWords.attacked(), 'grave', event.cultist);
    case 'lapsed':
      return headline(cthluedoNewsWords.lapsed(), 'plain', event.cultist);
    case 'killed':
      return event.wins ? null : headline(cthluedoNewsWords.killed(), 'grave', event.cultist, event.weapon);
    case 'rose':
      return headline(cthluedoNewsWords.rose(), 'power', event.cultist);
    case 'exchanged':
      return headline(cthluedoNewsWords.exchanged(), 'power', ...event.cultists);
    case 'chanted':
      return headline(cthluedoNewsWords.chanted(), 'grave', event.cultist, event.room);
    case 'faltered':
      return headline(cthluedoNewsWords.faltered(), 'plain', event.cultist);
    case 'moonrise':
      return headline(cthluedoNewsWords.moonrise(), 'grave');
    case 'relaxed':
      return headline(cthluedoNewsWords.relaxed(), 'grave');
    default:
      return null;
  }
}

function faceIn(slot: Slot, name: string): Face {
  if (slot === 'power') return { power: name as Power };
  return slot === 'how' ? { how: name } : name;
}

export function secretOf(setup: Setup, event: CthluedoEvent, me: Seat, events: readonly GameEvent[]): Secret | null {
  switch (event.type) {
    case 'took':
      return secret(cthluedoNewsWords.took(), event.weapon);
    case 'scried': {
      // Weird Sight shows every pile, and the one that matters is the How's.
      const how = events.find((each) => each.type === 'drew')?.hand.how ?? '';
      const index = event.rooms.length === 1 ? 0 : (event.piles?.findIndex((pile) => pile.includes(how)) ?? -1);
      const [room, pile] = [event.rooms[index], event.piles?.[index]];
      return room && pile ? secret(cthluedoNewsWords.scried({ room: card(room) }), ...pile) : null;
    }
    case 'glimpsed': {
      const before = events[events.indexOf(event) - 1];
      if (before?.type === 'glimpsed' && before.seat === event.seat) {
        return secret(cthluedoNewsWords.scriedRival({ who: player(setup, event.other) }), before.card, event.card);
      }
      const title = cthluedoNewsWords.glimpsed({ who: player(setup, event.other), slot: slotWords[event.slot]() });
      return secret(title, event.card && faceIn(event.slot, event.card));
    }
    case 'stole':
      return secret(cthluedoNewsWords.stole({ who: player(setup, event.seat) }), event.weapon);
    case 'misaligned':
      return secret(cthluedoNewsWords.misaligned(), event.wheres?.[event.seat === me ? 0 : 1]);
    case 'decreed':
      return secret(cthluedoNewsWords.decreed(), event.who);
    case 'drew': {
      // A Mental Exchange deals again, but leaves the sacrifice as it was.
      const isDeal = event === events.find(({ type }) => type === 'drew');
      return isDeal
        ? secret(cthluedoNewsWords.drew(), event.hand.who, { how: event.hand.how }, event.hand.where)
        : null;
    }
    default:
      return null;
  }
}

export function deciderOf(event: CthluedoEvent): Seat | null {
  if (event.type === 'announced') return event.move.by;
  return event.type === 'took' || event.type === 'attacked' ? event.seat : null;
}
