import { listInWords } from '../../../core/lists.js';
import type { Voice } from '../../../engine/voice.js';
import type { WalkEvent } from '../../../engine/walk-moves.js';
import type { ClouEvent, Triple } from './types.js';

/** "Otto Iris with the Clap in Studio A", unless the weapon has an article or an owner of its own. */
export function describeTriple([suspect, weapon, room]: Triple): string {
  return `${suspect} with ${withArticle(weapon)} in ${room}`;
}

function withArticle(weapon: string): string {
  if (/^(the|an?) /i.test(weapon)) return weapon.replace(/^The /, 'the ');
  return /['’]s\b/.test(weapon) ? weapon : `the ${weapon}`;
}

function describeSuggestion(voice: Voice, event: Extract<ClouEvent, { type: 'suggested' }>): string {
  const sentences = [`${voice.subject(event.seat)} suggested ${describeTriple(event.cards)}.`];
  if (event.summoned !== null) sentences.push(`That brought ${voice.object(event.summoned)} into the room.`);
  if (event.disprover === null) sentences.push('Nobody could disprove it.');
  else if (event.passed.length > 0) {
    const names = event.passed.map((seat, index) => (index === 0 ? voice.subject(seat) : voice.object(seat)));
    sentences.push(`${listInWords(names)} could not disprove it.`);
  }
  return sentences.join(' ');
}

export function describeClou(voice: Voice, event: Exclude<ClouEvent, WalkEvent>): string {
  switch (event.type) {
    case 'dealt':
      return 'Three cards went face down in the centre, and the rest were dealt.';
    case 'hand':
      return `${voice.subject(event.seat)} drew ${listInWords(event.cards) || 'no cards'}.`;
    case 'passage':
      return `${voice.subject(event.seat)} took the secret passage from ${event.from} to ${event.to}.`;
    case 'suggested':
      return describeSuggestion(voice, event);
    case 'showed': {
      const showed = `${voice.subject(event.seat)} showed ${voice.object(event.to)} a card`;
      return event.card === undefined ? `${showed}.` : `${showed}: ${event.card}.`;
    }
    case 'accused': {
      const accused = `${voice.subject(event.seat)} accused ${describeTriple(event.cards)}.`;
      if (event.right) return `${accused} That is right!`;
      return `${accused} That is wrong: no more turns for ${voice.object(event.seat)}.`;
    }
    case 'sawSolution':
      return `${voice.subject(event.seat)} looked at the solution in private: ${describeTriple(event.solution)}.`;
    case 'solved': {
      const outcome =
        event.winner === null ? 'Everyone accused wrongly, so nobody won.' : `${voice.subject(event.winner)} won!`;
      return `${outcome} It was ${describeTriple(event.solution)}.`;
    }
  }
}
