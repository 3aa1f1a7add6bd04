import { at, listInWords } from '../../../core/lists.js';
import type { Voice } from '../../../engine/voice.js';
import type { WalkEvent } from '../../../engine/walk-moves.js';
import type { CthluedoEvent, Ending, PowerMove, Slot } from './types.js';

type EventOf<Type> = Extract<CthluedoEvent, { type: Type }>;

export const SLOT_NAMES: Readonly<Record<Slot, string>> = {
  who: 'Who',
  how: 'How',
  where: 'Where',
  weapon: 'Weapon',
  power: 'Power',
};

const ENDINGS: Readonly<Record<Ending, string>> = {
  sacrifice: 'The sacrifice is made.',
  lastAlive: 'Only one cultist is left alive.',
  noQuarry: 'No living cultist has a quarry left.',
  dawn: 'Dawn has broken.',
};

/** A Power with its targets: "Uncanny Summons, to send Miss Waite to Old Barn". */
export function describePower(move: PowerMove): string {
  switch (move.power) {
    case 'Not Dead':
    case 'Indomitable Will':
      return move.power;
    case 'Fold Space':
      return `Fold Space, to go to ${move.room}`;
    case 'Uncanny Summons':
      return `Uncanny Summons, to send ${move.cultist} to ${move.room}`;
    case 'Weird Sight':
      return `Weird Sight, to see ${move.cultist}'s ${SLOT_NAMES[move.card]}`;
    case 'Mental Exchange':
      return `Mental Exchange, to swap bodies with ${move.cultist}`;
    case 'Occult Theft':
      return `Occult Theft, to steal ${move.cultist}'s Weapon`;
    case 'Astral Misalignment':
      return `Astral Misalignment, to swap Where cards with ${move.cultist}`;
  }
}

function describeHand(voice: Voice, { seat, hand }: EventOf<'drew'>): string {
  const whose = voice.isMe(seat) ? 'Your' : voice.possessive(seat);
  const held = [hand.weapon && ` Weapon: ${hand.weapon}.`, hand.power && ` Power: ${hand.power}.`];
  return `${whose} task: sacrifice ${hand.who} with ${hand.how} in ${hand.where}.${held.filter(Boolean).join('')}`;
}

function describeTaking(voice: Voice, event: EventOf<'took'>): string {
  const took = `${voice.subject(event.seat)} took ${event.weapon ?? `face-down card ${event.index + 1}`} in ${event.room}`;
  return event.dropped ? `${took}, leaving ${event.old ?? 'the old Weapon'} there.` : `${took}.`;
}

function describeKill(voice: Voice, event: EventOf<'killed'>): string {
  const deed = `${event.cultist} (${voice.object(event.victim)}) with ${event.weapon} in ${event.room}`;
  if (event.wins) return `${voice.subject(event.seat)} sacrificed ${deed}!`;
  const left = event.dropped ? "The Weapon and the victim's own lie" : 'The Weapon lies';
  return `${voice.subject(event.seat)} killed ${deed}, but the gods wanted otherwise. ${left} there now.`;
}

function describeEffect(voice: Voice, event: EventOf<'glimpsed' | 'exchanged' | 'stole' | 'misaligned'>): string {
  const { seat, other } = event;
  const both = `${voice.subject(seat)} and ${voice.object(other)}`;
  const card = (name: string | undefined): string => (name === undefined ? '.' : `: ${name}.`);
  const nowEach = (cards: readonly string[]): string =>
    listInWords([seat, other].map((each, index) => `${at(cards, index)} for ${voice.object(each)}`));
  switch (event.type) {
    case 'glimpsed':
      return `${voice.subject(seat)} saw ${voice.possessive(other)} ${SLOT_NAMES[event.slot]}${card(event.card)}`;
    case 'exchanged':
      return `${both} swapped bodies: it is now ${nowEach(event.cultists)}.`;
    case 'stole': {
      const dropped = event.droppedIn === null ? '' : ` The old one lies in ${event.droppedIn}.`;
      return `${voice.subject(seat)} stole ${voice.possessive(other)} Weapon${card(event.weapon)}${dropped}`;
    }
    case 'misaligned':
      return `${both} swapped Where cards${card(event.wheres && `it is now ${nowEach(event.wheres)}`)}`;
  }
}

/** Null for a pass in a question put to several seats: what follows it is the news. */
export function describeCthluedo(voice: Voice, event: Exclude<CthluedoEvent, WalkEvent>): string | null {
  switch (event.type) {
    case 'drew':
      return describeHand(voice, event);
    case 'initiative':
      return `For the first turn, ${listInWords(event.seats.map((seat, index) => `${voice.object(seat)} threw ${event.dice[index]}`))}.`;
    case 'took':
      return describeTaking(voice, event);
    case 'passed':
      return event.question === 'take' ? `${voice.subject(event.seat)} took nothing.` : null;
    case 'attacked':
      return `${voice.subject(event.seat)} attacked ${event.cultist} in ${event.room}!`;
    case 'lapsed':
      return `The attack on ${event.cultist} came to nothing.`;
    case 'killed':
      return describeKill(voice, event);
    case 'announced':
      return `${voice.subject(event.move.by)} played ${describePower(event.move)}.`;
    case 'negated':
      return `${voice.subject(event.seat)} played Indomitable Will, so ${event.move.power} had no effect.`;
    case 'rose':
      return `${event.cultist} (${voice.object(event.seat)}) rose from the dead, in the centre.`;
    case 'transported':
      return `${event.cultist} (${voice.object(event.seat)}) appeared in ${event.room}.`;
    case 'decreed':
      return `The gods gave ${voice.object(event.seat)} a new quarry${event.who === undefined ? '' : `: ${event.who}`}.`;
    case 'relaxed':
      return `The gods grow impatient: from now on the ${SLOT_NAMES[event.slot]} need not match.`;
    case 'ended':
      return `${ENDINGS[event.ending]} ${event.winner === null ? 'Nobody won.' : `${voice.subject(event.winner)} won!`}`;
    default:
      return describeEffect(voice, event);
  }
}
