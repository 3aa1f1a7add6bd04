import { at } from '../../../../core/lists.js';
import { pick, type Random, shuffled } from '../../../../core/random.js';
import { POWERS, type Power } from '../../rules/types.js';
import { seatOf } from '../situation.js';
import { atlasOf } from '../spots.js';
import type { Reading } from '../suspicions.js';
import { chanceChantWins } from '../wild.js';
import { type Hunter, NOBODY, type World } from './world.js';

const GRAIN = 2 ** 20;
/** The share of the Weapons that a rival is taken to see in each round. */
const SEEN_A_ROUND = 0.14;

function happens(chance: number, random: Random): boolean {
  return random(GRAIN) < chance * GRAIN;
}

function drawByShares(shares: readonly number[], random: Random): number {
  let left = random(GRAIN) / GRAIN;
  const index = shares.findIndex((share) => {
    left -= share;
    return left < 0;
  });
  return index < 0 ? random(shares.length) : index;
}

/** Deals out the cards that the bot cannot name: evenly where it has no clue, and otherwise as its rivals' conduct hints. */
export function dealerFor(reading: Reading, weapons: readonly string[]): () => World {
  const { knowledge, routes, rules, view, hand, me, suspects, random } = reading;
  const { rooms } = routes.board;
  const atlas = atlasOf(routes, rules.restless === true);
  const bitOf = (weapon: string | null): number => (weapon === null ? 0 : 1 << weapons.indexOf(weapon));
  const named = [...knowledge.piles.flat(), ...knowledge.hands.map(({ weapon }) => weapon)];
  const seen = named.reduce((bits, weapon) => bits | bitOf(weapon), 0);
  const all = weapons.map(bitOf);
  const unseenPowers = POWERS.filter(
    (name) => !view.spent.includes(name) && !knowledge.hands.some(({ power }) => power === name),
  );
  const fixed = { rules, rooms: rooms.map((room) => atlas.spot({ room })), centre: atlas.spot('centre') };
  const seats = view.seats.map(({ place, cultist }, seat) => {
    const chant = view.chants?.find((each) => each.seat === seat);
    // Once a chant is answered it leaves the view, but the blow that follows says as much.
    const room = place !== null && place !== 'centre' && 'room' in place ? place.room : null;
    const plot = seat === view.turn && view.attacked && room ? { seat, cultist: view.attacked, room } : chant;
    return {
      cultist,
      known: at(knowledge.hands, seat),
      spot: place && atlas.spot(place),
      rival: suspects.find((each) => each.seat === seat),
      calls: chant ? seatOf(reading, chant.cultist) : NOBODY,
      plot: plot && { chance: chanceChantWins(reading, plot), who: seatOf(reading, plot.cultist) },
    };
  });
  return () => {
    const hidden = shuffled(
      all.filter((bit) => !(bit & seen)),
      random,
    );
    const powers = shuffled(unseenPowers, random);
    const card = (weapon: string | null): number => bitOf(weapon) || (hidden.pop() ?? 0);
    const piles = knowledge.piles.map((pile) => pile.reduce((bits, weapon) => bits | card(weapon), 0));
    let taken = bitOf(hand.how);
    const hunters = seats.map(({ known, spot, rival, calls, plot }, seat): Hunter => {
      const weapon = known.hasWeapon ? card(known.weapon) : 0;
      const power = known.hasPower ? ((known.power as Power | null) ?? powers.pop() ?? null) : null;
      const earnest = plot && spot && happens(plot.chance, random) ? { who: plot.who, where: spot.room } : null;
      const ready = !(weapon & taken) && (earnest !== null || happens(rival?.ready ?? 0, random));
      const others = all.filter((bit) => !(bit & (taken | weapon)));
      const how = bitOf(known.how) || (ready || others.length === 0 ? weapon : pick(others, random));
      taken |= how;
      const guessed = rival ? drawByShares(rival.hunts, random) : (seat + 1 + random(seats.length - 1)) % seats.length;
      const altar = rival ? drawByShares(rival.altar, random) : random(rooms.length);
      return {
        body: seat,
        spot,
        weapon,
        power,
        who: known.who === null ? (earnest?.who ?? guessed) : seatOf(reading, known.who),
        how,
        where: known.where === null ? (earnest?.where ?? altar) : rooms.indexOf(known.where),
        seen:
          seat === me
            ? seen
            : all.reduce((bits, bit) => (happens(SEEN_A_ROUND * (view.round - 1), random) ? bits | bit : bits), weapon),
        calls,
        callsIn: spot?.room ?? -1,
      };
    });
    return { ...fixed, hunters, piles, seed: random(2 ** 30), round: view.round, winner: null };
  };
}
