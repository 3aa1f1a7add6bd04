import { CHARACTERS } from '../../bots/characters.js';
import type { Edition } from '../../edition/edition.js';
import { foldName } from '../../formats/names.js';
import { type Player, STAND_IN } from '../table/state.js';

const BOTS = [...CHARACTERS.keys()];
// Like the bots' names, these are the same in every language and differ in their initials.
const PEOPLE = ['Robin', 'Wren', 'Lark', 'Merlin', 'Piper', 'Swift', 'Teal', 'Kite', 'Oriole', 'Vireo'];

/** Each card's name, and each word of it: "Iris" could be taken for "Otto Iris". */
function cardNames({ suspects, weapons, rooms }: Edition): string[] {
  return [...suspects, ...weapons, ...rooms].flatMap(({ name }) => [name, ...name.split(' ')]).map(foldName);
}

/** A name for a bot, or for a person who gave none, that is no card's and no other player's. */
export function freeName(edition: Edition, isBot: boolean, taken: readonly { readonly name?: string }[]): string {
  const used = new Set([...cardNames(edition), ...taken.map(({ name = '' }) => foldName(name))]);
  for (let round = 1; ; round++) {
    const names = (isBot ? BOTS : PEOPLE).map((name) => (round === 1 ? name : `${name} ${round}`));
    const free = names.find((name) => !used.has(foldName(name)));
    if (free) return free;
  }
}

/**
 * Renames each bot that has a card's name, as it may after a change of edition or at a table stored long ago, and puts
 * a bot in the place of anyone who was removed.
 */
export function renameBots(players: readonly Player[], edition: Edition): Player[] {
  const cards = cardNames(edition);
  const renamed = [...players];
  for (const [seat, player] of players.entries()) {
    if (player.removed) {
      const name = freeName(edition, true, renamed);
      renamed[seat] = { ...player, name, bot: STAND_IN, control: 'self', removed: false, muted: false, program: false };
    } else if (player.bot && cards.includes(foldName(player.name))) {
      renamed[seat] = { ...player, name: freeName(edition, true, renamed) };
    }
  }
  return renamed;
}
