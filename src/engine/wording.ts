import type { Place } from '../board/board.js';
import { card, type Message } from '../i18n/message.js';
import { player } from './players.js';
import type { Setup } from './setup.js';
import type { WalkEvent } from './walk-moves.js';
import { placeWords, walkWords } from './words.js';

/** "in Studio A", "on square F6", "in the centre". */
export function tellPlace(place: Place | null): Message {
  if (place === null) return placeWords.off();
  if (place === 'centre') return placeWords.centre();
  return 'room' in place ? placeWords.room({ room: card(place.room) }) : placeWords.square({ square: place.square });
}

export function tellWalk(setup: Setup, event: WalkEvent): Message {
  const who = player(setup, event.seat);
  switch (event.type) {
    case 'turn':
      return walkWords.turn({ who });
    case 'threw': {
      const [one, other] = event.dice;
      return walkWords.threw({ who, sum: one + other, one, other });
    }
    case 'moved': {
      const { to } = event;
      if (to === 'centre') throw new Error('No walk ends in the centre');
      return 'room' in to ? walkWords.entered({ who, room: card(to.room) }) : walkWords.stopped({ who, ...to });
    }
    case 'stuck':
      return walkWords.stuck({ who });
  }
}
