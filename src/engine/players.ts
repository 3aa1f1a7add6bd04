import type { Seat } from '../core/game.js';
import { at } from '../core/lists.js';
import { english } from '../i18n/format.js';
import type { PlayerRef } from '../i18n/message.js';
import { listWords } from '../i18n/words.js';
import { playerWords } from './player-words.js';
import type { Setup } from './setup.js';

const known = new WeakMap<Setup, readonly PlayerRef[]>();

function playersOf({ edition, seats }: Setup): PlayerRef[] {
  const named = [...edition.suspects, ...edition.weapons, ...edition.rooms, ...seats];
  const names = [english(listWords.you()), ...named.map(({ name }) => name.toLowerCase())];
  return seats.map(({ name }, seat) => {
    const isShared = names.filter((each) => each === name.toLowerCase()).length > 1;
    return { seat, name: isShared ? playerWords.numbered({ name, number: seat + 1 }) : name };
  });
}

/** A player in a sentence. One who shares a name with a card or with another player is marked, so is never mistaken. */
export function player(setup: Setup, seat: Seat): PlayerRef {
  const players = known.get(setup) ?? playersOf(setup);
  known.set(setup, players);
  return at(players, seat);
}
