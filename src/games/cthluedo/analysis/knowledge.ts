import type { Seat } from '../../../core/game.js';
import { at } from '../../../core/lists.js';
import type { Setup } from '../../../engine/setup.js';
import type { GameEvent } from '../../registries/types.js';
import { type Hand, POWERS, type Power, SLOTS, type Slot } from '../rules/types.js';

/** A seat's cards, each null where the viewer cannot name it or the seat holds none. */
export interface KnownHand extends Readonly<Record<Slot, string | null>> {
  readonly hasWeapon: boolean;
  readonly hasPower: boolean;
}

/** A card that the viewer saw by Weird Sight or by scrying. */
export interface Glimpse {
  readonly round: number;
  readonly other: Seat;
  readonly slot: Slot;
  readonly card: string;
}

/** All that one viewer knows for certain of the face-down cards. */
export interface CthluedoKnowledge {
  readonly hands: readonly KnownHand[];
  /** For each location of the edition, its Weapons in the order of the pile; null for one that cannot be named. */
  readonly piles: readonly (readonly (string | null)[])[];
  readonly spent: readonly { readonly power: Power; readonly seat: Seat }[];
  /** As they were seen. `hands` says where those cards are now. */
  readonly glimpses: readonly Glimpse[];
}

export interface CthluedoTracker {
  /** Takes the viewer's events, each once and in order. */
  learn(events: readonly GameEvent[]): void;
  /** The same object until something is learnt. */
  knowledge(): CthluedoKnowledge;
}

/** Whether to know only the cards that were seen, or also those that follow by elimination. */
export type Reasoning = 'seen' | 'deduced';

export type Whereabouts = { readonly seat: Seat } | { readonly room: number; readonly index: number };

/** One piece of cardboard. Everyone can follow it with their eyes, so a name once learnt goes wherever it goes. */
interface FaceDown {
  name: string | null;
}

interface Holding extends Record<'who' | 'how' | 'where', FaceDown>, Record<'weapon' | 'power', FaceDown | null> {
  cultist: string;
  alive: boolean;
}

/** The cards dealt from one pack, and the names that the pack has. */
interface Pack {
  readonly cards: readonly FaceDown[];
  readonly names: readonly string[];
  /** For each card, a name that it cannot have. */
  readonly barred?: readonly string[];
}

function faceDown(): FaceDown {
  return { name: null };
}

function turnOver(card: FaceDown | null, name: string | null | undefined): void {
  if (card && name) card.name = name;
}

function eliminate(pack: Pack): void {
  const { cards, names, barred } = pack;
  const unplaced = names.filter((name) => !cards.some((card) => card.name === name));
  for (const [index, card] of cards.entries()) {
    const fitting = card.name === null ? unplaced.filter((name) => name !== barred?.[index]) : [];
    if (fitting.length !== 1) continue;
    card.name = at(fitting, 0);
    eliminate(pack);
    return;
  }
}

class Tracker implements CthluedoTracker {
  private readonly rooms: readonly string[];
  private readonly holdings: Holding[];
  private readonly piles: FaceDown[][];
  private readonly packs: readonly Pack[];
  private readonly spent: CthluedoKnowledge['spent'][number][] = [];
  private readonly glimpses: Glimpse[] = [];
  private readonly deadReturn: boolean;
  private round = 1;
  private known: CthluedoKnowledge | null = null;

  constructor(
    { edition, seats, rules }: Setup,
    private readonly reasoning: Reasoning,
  ) {
    const weapons = edition.weapons.map((card) => card.name);
    const cultists = seats.map((seat) => seat.piece);
    this.deadReturn = rules.revenants === true;
    this.rooms = edition.rooms.map((card) => card.name);
    this.piles = this.rooms.map(() => [faceDown()]);
    this.holdings = cultists.map((cultist) => {
      const cards = { who: faceDown(), how: faceDown(), where: faceDown(), weapon: null, power: faceDown() };
      return { ...cards, cultist, alive: true };
    });
    const dealt = (slot: Slot): FaceDown[] => this.holdings.flatMap((holding) => holding[slot] ?? []);
    this.packs = [
      { cards: this.piles.flat(), names: weapons },
      { cards: dealt('who'), names: cultists, barred: cultists },
      { cards: dealt('how'), names: weapons },
      { cards: dealt('where'), names: this.rooms },
      { cards: dealt('power'), names: POWERS },
    ];
  }

  learn(events: readonly GameEvent[]): void {
    for (const event of events) {
      if (event.type === 'turn') this.round = event.round;
      else if (this.followWeapons(event) || this.followHands(event)) this.known = null;
    }
  }

  knowledge(): CthluedoKnowledge {
    if (this.known) return this.known;
    if (this.reasoning === 'deduced') this.packs.forEach(eliminate);
    this.known = {
      hands: this.holdings.map(({ who, how, where, weapon, power }) => ({
        who: who.name,
        how: how.name,
        where: where.name,
        weapon: weapon?.name ?? null,
        power: power?.name ?? null,
        hasWeapon: weapon !== null,
        hasPower: power !== null,
      })),
      piles: this.piles.map((pile) => pile.map((card) => card.name)),
      spent: [...this.spent],
      glimpses: [...this.glimpses],
    };
    return this.known;
  }

  /** Whether the event moved a Weapon or showed a pile. */
  private followWeapons(event: GameEvent): boolean {
    switch (event.type) {
      case 'took': {
        const taker = at(this.holdings, event.seat);
        const taken = at(this.pileIn(event.room).splice(event.index, 1), 0);
        turnOver(taker.weapon, event.old);
        turnOver(taken, event.weapon);
        this.drop(taker, event.room);
        taker.weapon = taken;
        return true;
      }
      case 'killed': {
        const killer = at(this.holdings, event.seat);
        const victim = at(this.holdings, event.victim);
        turnOver(killer.weapon, event.weapon);
        victim.alive = this.deadReturn;
        if (!event.wins) for (const holder of [killer, victim]) this.drop(holder, event.room);
        return true;
      }
      case 'scried':
        for (const [index, pile] of (event.piles ?? []).entries()) {
          for (const [place, card] of this.pileIn(at(event.rooms, index)).entries()) turnOver(card, pile[place]);
        }
        return event.piles !== undefined;
      case 'stole': {
        const thief = at(this.holdings, event.seat);
        const robbed = at(this.holdings, event.other);
        if (event.droppedIn !== null) this.drop(thief, event.droppedIn);
        turnOver(robbed.weapon, event.weapon);
        [thief.weapon, robbed.weapon] = [robbed.weapon, null];
        return true;
      }
      default:
        return false;
    }
  }

  /** Whether the event showed or moved any other card. */
  private followHands(event: GameEvent): boolean {
    switch (event.type) {
      case 'drew':
        this.see(event.seat, event.hand);
        return true;
      case 'announced':
        this.spend(event.move.by, event.move.power);
        return true;
      case 'negated':
        this.spend(event.seat, 'Indomitable Will');
        return true;
      case 'rose':
        at(this.holdings, event.seat).alive = true;
        return true;
      case 'glimpsed': {
        const { other, slot, card } = event;
        turnOver(at(this.holdings, other)[slot], card);
        if (card !== undefined) this.glimpses.push({ round: this.round, other, slot, card });
        return true;
      }
      case 'exchanged':
        this.swap(event.seat, event.other, ['cultist', 'weapon', 'power']);
        return true;
      case 'misaligned':
        this.swap(event.seat, event.other, ['where']);
        turnOver(at(this.holdings, event.seat).where, event.wheres?.[0]);
        turnOver(at(this.holdings, event.other).where, event.wheres?.[1]);
        return true;
      case 'decreed':
        this.decree(at(this.holdings, event.seat), event.who);
        return true;
      default:
        return false;
    }
  }

  private pileIn(room: string): FaceDown[] {
    return at(this.piles, this.rooms.indexOf(room));
  }

  private drop(holder: Holding, room: string): void {
    if (holder.weapon) this.pileIn(room).push(holder.weapon);
    holder.weapon = null;
  }

  private see(seat: Seat, hand: Hand): void {
    for (const slot of SLOTS) turnOver(at(this.holdings, seat)[slot], hand[slot]);
  }

  private spend(seat: Seat, power: Power): void {
    const holding = at(this.holdings, seat);
    if (!holding.power) return;
    holding.power.name = power;
    holding.power = null;
    this.spent.push({ power, seat });
  }

  private swap(seat: Seat, other: Seat, keys: readonly (keyof Holding)[]): void {
    const [one, two] = [at(this.holdings, seat), at(this.holdings, other)];
    const exchange = <Key extends keyof Holding>(key: Key): void => {
      [one[key], two[key]] = [two[key], one[key]];
    };
    keys.forEach(exchange);
  }

  /** Only a seat whose quarry is dead or is itself draws again, and only from the others alive: both can name a card. */
  private decree(drawer: Holding, who: string | undefined): void {
    if (this.reasoning === 'seen') {
      drawer.who = { name: who ?? null };
      return;
    }
    const [only, ...more] = this.holdings.filter((other) => other !== drawer && other.alive);
    const firstDraw = at(this.packs, 1);
    const barred = firstDraw.barred?.[firstDraw.cards.indexOf(drawer.who)];
    const lost = this.holdings.filter((other) => (other === drawer || !other.alive) && other.cultist !== barred);
    if (lost.length === 1) turnOver(drawer.who, at(lost, 0).cultist);
    drawer.who = { name: who ?? (only && more.length === 0 ? only.cultist : null) };
  }
}

export function trackCthluedo(setup: Setup, reasoning: Reasoning = 'deduced'): CthluedoTracker {
  return new Tracker(setup, reasoning);
}

export function cthluedoKnowledge(
  setup: Setup,
  events: readonly GameEvent[],
  reasoning?: Reasoning,
): CthluedoKnowledge {
  const tracker = trackCthluedo(setup, reasoning);
  tracker.learn(events);
  return tracker.knowledge();
}

/** Where a Weapon is known to be; `room` counts the edition's locations. */
export function whereaboutsOf({ hands, piles }: CthluedoKnowledge, weapon: string): Whereabouts | null {
  const seat = hands.findIndex((hand) => hand.weapon === weapon);
  if (seat >= 0) return { seat };
  const room = piles.findIndex((pile) => pile.includes(weapon));
  return room < 0 ? null : { room, index: at(piles, room).indexOf(weapon) };
}
