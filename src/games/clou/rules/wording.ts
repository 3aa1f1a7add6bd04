import { player } from '../../../engine/players.js';
import type { Setup } from '../../../engine/setup.js';
import { tellWalk } from '../../../engine/wording.js';
import { card, list, type Message, sentences } from '../../../i18n/message.js';
import type { Asking, ClouEvent, Triple } from './types.js';
import { clouEventWords } from './words.js';

function articleOf(weapon: string): 'the' | 'own' | 'none' {
  if (weapon.startsWith('The ')) return 'the';
  return /^(the|an?) |['’]s\b/i.test(weapon) ? 'own' : 'none';
}

/** "Otto Iris with the Clap in Studio A", unless the weapon has an article or an owner of its own. */
export function tellTriple([suspect, weapon, room]: Triple): Message {
  return clouEventWords.triple({
    suspect: card(suspect),
    weapon: card(weapon),
    room: card(room),
    article: articleOf(weapon),
    lowered: weapon.replace(/^The /, 'the '),
  });
}

function tellPassed(setup: Setup, { passed }: Asking): Message | false {
  const players = { ...list(passed.map((seat) => player(setup, seat))), opens: true } as const;
  return passed.length > 0 && clouEventWords.passed({ players });
}

function tellSuggestion(setup: Setup, event: Extract<ClouEvent, { type: 'suggested' }>): Message {
  return sentences(
    clouEventWords.suggested({ who: player(setup, event.seat), triple: tellTriple(event.cards) }),
    event.summoned !== null && clouEventWords.summoned({ who: player(setup, event.summoned) }),
    event.disprover === null ? clouEventWords.nobodyDisproved() : tellPassed(setup, event),
  );
}

function tellDeal({ faceDown = [], faceUp = [] }: Extract<ClouEvent, { type: 'dealt' }>): Message {
  if (faceDown.length + faceUp.length === 0) return clouEventWords.dealt();
  return sentences(
    clouEventWords.dealtSome(),
    faceDown.length > 0 && clouEventWords.faceDown({ count: faceDown.length, rooms: list(faceDown.map(card)) }),
    faceUp.length > 0 && clouEventWords.faceUp({ cards: list(faceUp.map(card)) }),
  );
}

export function tellEvent(setup: Setup, event: ClouEvent): Message {
  if (event.type === 'dealt') return tellDeal(event);
  if (event.type === 'solved') {
    const triple = tellTriple(event.solution);
    if (event.winner === null) return clouEventWords.nobodyWon({ triple });
    return clouEventWords.won({ who: player(setup, event.winner), triple });
  }
  const who = player(setup, event.seat);
  switch (event.type) {
    case 'hand':
      return clouEventWords.drew({ who, count: event.cards.length, cards: list(event.cards.map(card)) });
    case 'passage':
      return clouEventWords.passage({ who, from: card(event.from), into: card(event.to) });
    case 'suggested':
      return tellSuggestion(setup, event);
    case 'looked':
      if (event.card === undefined) return clouEventWords.looked({ who, room: card(event.room) });
      return clouEventWords.lookedAtThis({ who, room: card(event.room), card: card(event.card) });
    case 'askedOn':
      return sentences(
        tellPassed(setup, event),
        event.disprover !== null && clouEventWords.showsToo({ who: player(setup, event.disprover) }),
      );
    case 'showed': {
      const to = player(setup, event.to);
      if (event.card === undefined) return clouEventWords.showed({ who, to });
      return clouEventWords.showedThis({ who, to, card: card(event.card) });
    }
    case 'accused': {
      const values = { who, triple: tellTriple(event.cards) };
      return event.right ? clouEventWords.accusedRightly(values) : clouEventWords.accusedWrongly(values);
    }
    case 'sawSolution':
      return clouEventWords.sawSolution({ who, triple: tellTriple(event.solution) });
    default:
      return tellWalk(setup, event);
  }
}
