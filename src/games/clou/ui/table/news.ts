import type { Seat } from '../../../../core/events.js';
import { player } from '../../../../engine/players.js';
import type { Setup } from '../../../../engine/setup.js';
import { card, list, type Message } from '../../../../i18n/message.js';
import type { Headline, Reply } from '../../../../web/features/table/news/headline.js';
import type { Secret } from '../../../../web/features/table/news/secrets.js';
import { secret } from '../../../../web/features/table/news/secrets.js';
import type { SeenEvent } from '../../../registries/types.js';
import { type Answer, isUnanswered, questionsOf } from '../../analysis/questions.js';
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
  if (event.type === 'askedOn') {
    return event.disprover === null ? null : clouNewsWords.recapShownToo({ by: player(setup, event.disprover) });
  }
  if (event.type !== 'suggested') return tellEvent(setup, event);
  const asked = { who: player(setup, event.seat), cards: list(event.cards.map(card), 'commas') };
  return event.disprover === null
    ? clouNewsWords.recapUnshown(asked)
    : clouNewsWords.recapShown({ ...asked, by: player(setup, event.disprover) });
}

export function secretOf(setup: Setup, event: ClouEvent, me: Seat, events: readonly SeenEvent[]): Secret | null {
  if (event.type === 'sawSolution') return secret(clouNewsWords.truth(), ...event.solution);
  if (event.type === 'looked') return secret(clouNewsWords.faceDownIn({ room: card(event.room) }), event.card);
  if (event.type !== 'showed' || event.to !== me) return null;
  // Where everyone shows, the cards stay up together, or the last would hide the first.
  const sofar = setup.rules.everyoneShows ? events.slice(0, events.indexOf(event as SeenEvent) + 1) : [];
  const shows =
    questionsOf(sofar)
      .pop()
      ?.answers.filter(({ kind }) => kind === 'shows') ?? [];
  if (shows.length < 2) return secret(clouNewsWords.showsYou({ who: player(setup, event.seat) }), event.card);
  const players = list(shows.map(({ seat }) => player(setup, seat)));
  return secret(clouNewsWords.severalShowYou({ players }), ...shows.map((show) => show.card));
}

export function deciderOf(event: ClouEvent): Seat | null {
  return event.type === 'passage' || event.type === 'suggested' || event.type === 'accused' ? event.seat : null;
}

function replyOf(setup: Setup, { seat, kind }: Answer): Reply {
  const who = player(setup, seat);
  if (kind === 'cannot')
    return { seat, tone: 'no', stamp: clouNewsWords.cannotStamp(), line: clouNewsWords.cannot({ who }) };
  return kind === 'shows'
    ? { seat, tone: 'yes', stamp: clouNewsWords.showsStamp(), line: clouNewsWords.shows({ who }) }
    : { seat, tone: 'plain', stamp: clouNewsWords.choosingStamp(), line: clouNewsWords.can({ who }) };
}

/** How the suggestion in the headline, or else this turn's, has gone round the table. A card table shows that itself. */
export function replies(setup: Setup, view: ClouView, events: readonly SeenEvent[], headline?: SeenEvent): Reply[] {
  if (setup.rules.noBoard || (headline?.type !== 'suggested' && !view.suggestion)) return [];
  const question = questionsOf(events).pop();
  if (!question) return [];
  return [
    { seat: question.by, tone: 'plain', stamp: clouNewsWords.asksStamp() },
    ...question.answers.map((answer) => replyOf(setup, answer)),
    ...(isUnanswered(question) ? [{ seat: null, tone: 'yes', line: clouNewsWords.nobody() } as const] : []),
  ];
}
