import { roomOf } from '../../../board/board.js';
import { best, offered } from '../../../bots/choose.js';
import { walksAmong } from '../../../bots/routes.js';
import { at } from '../../../core/lists.js';
import { whereaboutsOf } from '../analysis/knowledge.js';
import type { PowerMove } from '../rules/types.js';
import { appraisePlaces, roomsToSearch } from './places.js';
import {
  cardsIn,
  isDuel,
  isSacrifice,
  powersOffered,
  seatOf,
  setsUpSacrifice,
  stopsBlow,
  targetOf,
} from './situation.js';
import { chanceOfSacrifice, type Reading, type Rival } from './suspicions.js';
import { WORTH } from './worth.js';

type PowerNamed<Name extends PowerMove['power']> = Extract<PowerMove, { readonly power: Name }>;

/** From this chance on that a rival is about to win, stopping it is worth a Power. */
const ALARM = WORTH.guard;
/** Another bystander may well spend its Power first. */
const CUNNING_ALARM = 0.6;

function rivalAt({ suspects }: Reading, seat: number | null): Rival | undefined {
  return suspects.find((rival) => rival.seat === seat);
}

/** The chance that the attack under way is a winning one, given that the attacker thought it worth making. */
function chanceBlowWins(reading: Reading): number {
  const { view } = reading;
  const attacker = rivalAt(reading, view.turn);
  const room = roomOf(attacker?.place ?? null);
  if (!attacker || room === null || view.attacked === null) return 0;
  const prior = chanceOfSacrifice(reading, attacker, seatOf(reading, view.attacked), room);
  return prior / (prior + (1 - prior) * attacker.violence * 0.5);
}

/** An attack names a body, so a Mental Exchange with a bystander leaves that seat to take the blow. */
function chooseScapegoat(reading: Reading): PowerMove | undefined {
  const swaps = powersOffered(reading).filter(
    (move) => move.power === 'Mental Exchange' && targetOf(reading, move) !== reading.view.turn,
  );
  return best(swaps, (move) => rivalAt(reading, targetOf(reading, move))?.guarded ?? 0, reading.random);
}

/** Saves its own cultist from any blow, and another's only from a blow that may well end the game. */
function answerBlow(reading: Reading, victim: number): PowerMove | undefined {
  const { view, me, routes, random } = reading;
  const alarming = chanceBlowWins(reading) >= (reading.cunning ? CUNNING_ALARM : ALARM);
  if (victim !== me && !alarming) return undefined;
  const powers = powersOffered(reading);
  const scapegoat = victim === me && reading.cunning && !alarming ? chooseScapegoat(reading) : undefined;
  if (scapegoat) return scapegoat;
  const spoiler = powers.find((move) => move.power === 'Astral Misalignment' && targetOf(reading, move) === view.turn);
  if (spoiler) return view.required.where ? spoiler : undefined;
  const appraise = appraisePlaces(reading);
  const scene = rivalAt(reading, view.turn)?.place ?? 'centre';
  const worth = (move: PowerMove): number => {
    if (move.power === 'Fold Space') return appraise({ room: move.room });
    return 'room' in move && targetOf(reading, move) === view.turn ? routes.turns(scene, move.room) : 0;
  };
  const escapes = powers.filter((move) => stopsBlow(reading, move));
  return best(escapes, worth, random);
}

/** The chance that a rival who is bringing two cultists together in a location has a sacrifice in mind. */
function chanceOfAmbush(reading: Reading, move: PowerNamed<'Fold Space' | 'Uncanny Summons'>): number {
  const { view } = reading;
  const player = rivalAt(reading, move.by);
  if (!player || move.by !== view.turn) return 0;
  if (move.power === 'Uncanny Summons' && roomOf(player.place) !== move.room) return 0;
  const inside = [...view.seats.keys()].filter((seat) => roomOf(at(view.seats, seat).place) === move.room);
  const victims = move.power === 'Fold Space' ? inside : [seatOf(reading, move.cultist)];
  if (victims.includes(reading.me)) return 1;
  return Math.max(0, ...victims.map((victim) => chanceOfSacrifice(reading, player, victim, move.room)));
}

/** Whether a Power just announced is one to spend Indomitable Will on. */
function mustNegate(reading: Reading, move: PowerMove): boolean {
  const { view, me, rules, here } = reading;
  if (view.attacked !== null && view.turn === me) {
    const decisive = isDuel(reading) || isSacrifice(reading, seatOf(reading, view.attacked), here);
    if (decisive && (stopsBlow({ ...reading, me: move.by }, move) || move.power === 'Astral Misalignment')) return true;
  }
  switch (move.power) {
    case 'Not Dead':
      return rules.newQuarry === true && !rules.revenants && reading.rivals.length <= 1;
    case 'Mental Exchange':
      // The Will would go with the body.
      return targetOf(reading, move) === me;
    case 'Occult Theft':
      return targetOf(reading, move) === me && reading.ready;
    case 'Fold Space':
    case 'Uncanny Summons':
      return chanceOfAmbush(reading, move) >= ALARM;
    default:
      return false;
  }
}

function foldsToChant({ options, view, ready, hand }: Reading, move: PowerMove): boolean {
  const isReady = ready && view.required.where && offered(options, 'chant') !== undefined;
  return isReady && move.power === 'Fold Space' && move.room === hand.where;
}

/** Folds only once the dice have failed to do the same for nothing. */
function worthOfAmbush(reading: Reading, move: PowerNamed<'Fold Space' | 'Uncanny Summons'>): number {
  const { view, here, hand, options, suspects } = reading;
  if (move.power === 'Fold Space') {
    const onFoot = walksAmong(options).some((walk) => 'room' in walk && walk.room === move.room);
    if (view.phase === 'start' || onFoot) return 0;
  }
  if (!isDuel(reading)) return setsUpSacrifice(reading, move) ? 1 : Number(foldsToChant(reading, move)) / 2;
  if (move.power === 'Uncanny Summons') return Number(move.room === here && hand.weapon !== null);
  const armed = hand.weapon !== null || cardsIn(reading, move.room) > 0;
  return Number(armed && move.room === roomOf(at(suspects, 0).place));
}

/** A searcher looks at a Weapon that it has not seen; a hunter, at whether a ready rival is hunting it. */
function worthOfSight(reading: Reading, { card }: PowerNamed<'Weird Sight'>, rival: Rival): number {
  if (at(reading.knowledge.hands, rival.seat)[card] !== null) return 0;
  const searching = !reading.ready && !reading.knowledge.piles.some((pile) => pile.includes(reading.hand.how));
  if (reading.rules.scrying && !reading.ready && !whereaboutsOf(reading.knowledge, reading.hand.how))
    return card === 'weapon' ? 1 : 0.5;
  if (card === 'weapon') return searching && roomsToSearch(reading).length <= 3 ? 1 - rival.ready : 0;
  if (rival.ready < 0.6) return 0;
  const hunts = at(rival.hunts, reading.me);
  if (card === 'who') return hunts * (1 - hunts);
  return card === 'where' && reading.view.required.where ? hunts / 4 : 0;
}

/** The turns that a ready bot would save by having a rival's Where, and that a ready rival would lose. */
function worthOfNewAltar({ routes, here, hand }: Reading, rival: Rival): number {
  const turns = (room: string): number => (here === null || room === here ? 0 : routes.turns({ room: here }, room));
  const theirs = routes.board.rooms.reduce((sum, room, index) => sum + at(rival.altar, index) * turns(room), 0);
  return turns(hand.where) - theirs + rival.ready / 2;
}

/** Above 0 for a Power worth playing now, with no attack under way. */
function worthOfPower(reading: Reading, move: PowerMove): number {
  const { knowledge, hand, here, view, quarry, ready, routes, rules } = reading;
  if (move.power === 'Not Dead') return 1;
  const ownTurn = view.turn === reading.me;
  if (move.power === 'Fold Space' || move.power === 'Uncanny Summons')
    return ownTurn ? worthOfAmbush(reading, move) : 0;
  const rival = rivalAt(reading, targetOf(reading, move));
  if (!rival || quarry === null) return 0;
  if (move.power === 'Weird Sight') return worthOfSight(reading, move, rival);
  if (move.power === 'Astral Misalignment') {
    if (rules.chanting && ready && ownTurn && view.phase === 'entered' && view.required.where)
      return worthOfNewAltar(reading, rival);
    const wrongPlace = here !== null && here !== hand.where && view.required.where;
    const cornered = ownTurn && ready && wrongPlace && roomOf(rivalAt(reading, quarry)?.place ?? null) === here;
    return cornered ? at(rival.altar, routes.board.rooms.indexOf(here)) : 0;
  }
  // With no bystander left to take a blow, the best that an Exchange can get is the last rival's Power.
  if (move.power === 'Mental Exchange' && reading.cunning && isDuel(reading)) return rival.guarded;
  const hasMine = !ready && !isDuel(reading) && at(knowledge.hands, rival.seat).weapon === hand.how;
  return Number(hasMine && (move.power === 'Occult Theft' || rival.seat !== quarry || rules.newQuarry === true));
}

/** The Power to play at this moment, in turn or out of it, if any is worth playing. */
export function choosePower(reading: Reading): PowerMove | undefined {
  const { view, random } = reading;
  const powers = powersOffered(reading);
  if (view.question?.kind === 'negate') return mustNegate(reading, view.question.announced) ? powers[0] : undefined;
  if (view.question?.kind === 'react') return answerBlow(reading, seatOf(reading, view.attacked ?? ''));
  const useful = powers.filter((move) => worthOfPower(reading, move) > 0);
  return best(useful, (move) => worthOfPower(reading, move), random);
}
