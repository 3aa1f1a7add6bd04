import type { Seat } from '../../../../core/game.js';
import { nameOf } from '../../../../engine/layout.js';
import type { Setup } from '../../../../engine/setup.js';
import type { Power } from '../../../../games/cthluedo/rules/types.js';
import { SLOT_NAMES } from '../../../../games/cthluedo/rules/wording.js';
import type { SeenEvent } from '../../../../games/registries/types.js';

/** A card of the edition by its name, a Power, or a How card, which has the same name as its Weapon. */
export type Face = string | { readonly power: Power } | { readonly how: string };

/** An event that the whole table should look up for. */
export interface Headline {
  readonly event: SeenEvent;
  readonly title: string;
  readonly tone: 'plain' | 'power' | 'grave';
  readonly faces: readonly Face[];
}

/** Something that only this seat has learned, which stays up until it is put away. */
export interface Secret {
  readonly seen: number;
  readonly title: string;
  readonly faces: readonly Face[];
}

export function headlineOf(setup: Setup, event: SeenEvent): Headline | null {
  const headline = (title: string, tone: Headline['tone'], ...faces: Face[]): Headline => ({
    event,
    title,
    tone,
    faces,
  });
  switch (event.type) {
    case 'suggested':
      return headline(`${nameOf(setup, event.seat)} suggests`, 'plain', ...event.cards);
    case 'accused':
      return event.right ? null : headline('A wrong accusation!', 'grave', ...event.cards);
    case 'announced':
      return headline(event.move.power, 'power', { power: event.move.power });
    case 'negated':
      return headline('Negated!', 'power', { power: 'Indomitable Will' });
    case 'attacked':
      return headline('An attack!', 'grave', event.cultist);
    case 'lapsed':
      return headline('A narrow escape', 'plain', event.cultist);
    case 'killed':
      return event.wins ? null : headline('Murder!', 'grave', event.cultist, event.weapon);
    case 'rose':
      return headline('Back from the dead', 'power', event.cultist);
    case 'exchanged':
      return headline('Minds exchanged', 'power', ...event.cultists);
    case 'relaxed':
      return headline('The gods grow impatient', 'grave');
    default:
      return null;
  }
}

function secretOf(setup: Setup, event: SeenEvent, me: Seat): Secret | null {
  const secret = (title: string, ...faces: (Face | null | undefined)[]): Secret | null => {
    const known = faces.filter((face) => face != null);
    return known.length > 0 ? { seen: event.seen, title, faces: known } : null;
  };
  switch (event.type) {
    case 'showed':
      return event.to === me ? secret(`${nameOf(setup, event.seat)} shows you`, event.card) : null;
    case 'sawSolution':
      return secret('You are out. The truth, for your eyes only', ...event.solution);
    case 'took':
      return secret('You take', event.weapon);
    case 'glimpsed': {
      const title = `${nameOf(setup, event.other)}’s ${SLOT_NAMES[event.slot]} card is`;
      return secret(title, event.slot === 'power' && event.card ? { power: event.card as Power } : event.card);
    }
    case 'stole':
      return secret(event.seat === me ? 'You steal' : `${nameOf(setup, event.seat)} steals your Weapon`, event.weapon);
    case 'misaligned':
      return secret('Your Where is now', event.wheres?.[event.seat === me ? 0 : 1]);
    case 'decreed':
      return secret('The gods name your new quarry', event.who);
    case 'drew':
      return secret('Your sacrifice: who, how and where', event.hand.who, { how: event.hand.how }, event.hand.where);
    default:
      return null;
  }
}

/** Whether an event comes of a seat's own decision, which shows that the seat has looked at the screen. */
function isDeedOf(event: SeenEvent, seat: Seat): boolean {
  if (event.type === 'announced') return event.move.by === seat;
  const deeds = ['threw', 'moved', 'passage', 'suggested', 'accused', 'took', 'attacked', 'stuck'];
  return deeds.includes(event.type) && 'seat' in event && event.seat === seat;
}

/** The last thing that the seat has learned, unless it has acted since. */
export function freshSecret(setup: Setup, events: readonly SeenEvent[], me: Seat): Secret | null {
  const acted = events.findLast((event) => isDeedOf(event, me))?.seen ?? 0;
  const firstDraw = events.find((event) => event.type === 'drew');
  const fresh = events.filter((event) => event.seen >= acted && (event.type !== 'drew' || event === firstDraw));
  return fresh.flatMap((event) => secretOf(setup, event, me) ?? []).at(-1) ?? null;
}

/** One seat's part in a suggestion. */
export interface Answer {
  readonly seat: Seat;
  readonly reply: 'asks' | 'cannot' | 'choosing' | 'showed';
}

/** How the suggestion made at move `seen` has gone round the table so far. */
export function answersTo(events: readonly SeenEvent[], seen: number): Answer[] {
  const suggestion = events.findLast((event) => event.type === 'suggested' && event.seen <= seen);
  if (suggestion?.type !== 'suggested') return [];
  const shown = events.some((event) => event.type === 'showed' && event.seen > suggestion.seen);
  const { seat, passed, disprover } = suggestion;
  return [
    { seat, reply: 'asks' },
    ...passed.map((other): Answer => ({ seat: other, reply: 'cannot' })),
    ...(disprover === null ? [] : [{ seat: disprover, reply: shown ? 'showed' : 'choosing' } as const]),
  ];
}
