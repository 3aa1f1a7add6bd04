import type { Seat } from '../../../../core/events.js';
import { player } from '../../../../engine/players.js';
import type { Setup } from '../../../../engine/setup.js';
import { card, list, type Message } from '../../../../i18n/message.js';
import type { Headline, Reply } from '../../../../web/features/table/news/headline.js';
import type { Secret } from '../../../../web/features/table/news/secrets.js';
import { secret } from '../../../../web/features/table/news/secrets.js';
import type { SeenEvent } from '../../../registries/types.js';
import type { ClouEvent, ClouView } from '../../rules/types.js';
import { tellEvent } from '../../rules/wording.js';
import { clouNewsWords } from './words.js';

export function headlineOf(setup: Setup, event: ClouEvent): Headline | null {
  if (event.type === 'accused' && !event.right)
    return { title: clouNewsWords.wrong(), tone: 'grave', faces: event.cards };
  if (event.type !== 'suggested') return null;
  const title = clouNewsWords.suggests({ who: player(setup, event.seat) });
  return { title, tone: 'plain', faces: event.cards, goesRound: true };
}

/** A suggestion and its answer take one line. */
export function recapOf(setup: Setup, event: ClouEvent): Message | null {
  if (event.type === 'showed' || event.type === 'passage') return null;
  if (event.type !== 'suggested') return tellEvent(setup, event);
  const asked = { who: player(setup, event.seat), cards: list(event.cards.map(card), 'commas') };
  return event.disprover === null
    ? clouNewsWords.recapUnshown(asked)
    : clouNewsWords.recapShown({ ...asked, by: player(setup, event.disprover) });
}

export function secretOf(setup: Setup, event: ClouEvent, me: Seat): Secret | null {
  if (event.type === 'sawSolution') return secret(clouNewsWords.truth(), ...event.solution);
  if (event.type !== 'showed' || event.to !== me) return null;
  return secret(clouNewsWords.showsYou({ who: player(setup, event.seat) }), event.card);
}

export function deciderOf(event: ClouEvent): Seat | null {
  return event.type === 'passage' || event.type === 'suggested' || event.type === 'accused' ? event.seat : null;
}

function lastReply(setup: Setup, seat: Seat | null, shown: boolean): Reply {
  if (seat === null) return { seat, tone: 'yes', line: clouNewsWords.nobody() };
  const who = player(setup, seat);
  return shown
    ? { seat, tone: 'yes', stamp: clouNewsWords.showsStamp(), line: clouNewsWords.shows({ who }) }
    : { seat, tone: 'plain', stamp: clouNewsWords.choosingStamp(), line: clouNewsWords.can({ who }) };
}

/** How the suggestion in the headline, or else this turn's, has gone round the table so far. */
export function replies(setup: Setup, view: ClouView, events: readonly SeenEvent[], headline?: SeenEvent): Reply[] {
  const asked =
    headline?.type === 'suggested'
      ? headline
      : view.suggestion && events.findLast((event) => event.type === 'suggested');
  if (!asked) return [];
  const shown = events.some((event) => event.type === 'showed' && event.seen > asked.seen);
  return [
    { seat: asked.seat, tone: 'plain', stamp: clouNewsWords.asksStamp() },
    ...asked.passed.map((seat): Reply => {
      const line = clouNewsWords.cannot({ who: player(setup, seat) });
      return { seat, tone: 'no', stamp: clouNewsWords.cannotStamp(), line };
    }),
    lastReply(setup, asked.disprover, shown),
  ];
}
