import { setImmediate } from 'node:timers/promises';
import { expect, onTestFinished } from 'vitest';
import { sqlite } from '../../src/adapters/sql/dialects.js';
import { SqlStore } from '../../src/adapters/sql/sql-store.js';
import { pick, seededRandom } from '../../src/core/random.js';
import { orThrow } from '../../src/core/refusal.js';
import { checkEdition } from '../../src/edition/check/check.js';
import { cautiousMove } from '../../src/games/registries/bots.js';
import { Connection } from '../../src/host/clients/connection.js';
import { refusalFor } from '../../src/host/failures.js';
import { PARTIES } from '../../src/host/party/parties.js';
import type { BotQuestion, Services } from '../../src/host/services.js';
import { StorageFailure } from '../../src/host/store.js';
import { Tables } from '../../src/host/tables.js';
import type { Update } from '../../src/protocol/messages.js';
import { applyUpdate, haveOf, type Mirror } from '../../src/protocol/mirror.js';
import { readRequest } from '../../src/protocol/schemas.js';
import { readRules } from '../../src/record/read-setup.js';
import { SYSTEM } from '../../src/server/system.js';
import { NAMES } from '../support/names.js';
import { randomMove } from '../support/random-play.js';

/** A browser: one connection at a time, with the tokens that it has been given. */
class Device {
  mirror = null as unknown as Mirror;
  updates: Update[] = [];
  /** Updates are lost while this is set. */
  deaf = false;
  private connection!: Connection;
  private keys = 0;

  constructor(
    public tables: Tables,
    public tokens: string[] = [],
  ) {
    this.connect();
  }

  connect() {
    this.connection = new Connection(this.tables, (update) => {
      if (this.deaf) return;
      this.updates.push(update);
      this.mirror = applyUpdate(this.mirror, update) as Mirror;
    });
  }

  async ask(data: object) {
    const request = readRequest(data);
    if (!request.ok) return request;
    return this.connection.handle(request.value).catch((error) => refusalFor(this.tables.services.log, error));
  }

  async do(data: object) {
    return orThrow(await this.ask(data)) as never;
  }

  async refusal(data: object) {
    const outcome = await this.ask(data);
    return outcome.ok ? null : outcome.refusal.code;
  }

  open(table = this.mirror.table) {
    const have = this.mirror?.table === table ? haveOf(this.mirror) : undefined;
    return this.do({ type: 'open', table, tokens: this.tokens, have });
  }

  async join(player: object) {
    const { token } = await this.do({ type: 'join', ...player });
    this.tokens.push(token);
  }

  leave() {
    return this.connection.close();
  }

  get player() {
    return this.mirror.own[0].player;
  }

  get seat() {
    return this.mirror.own[0].seat;
  }

  get game() {
    return this.mirror.views.get(this.mirror.own.length === 1 ? this.seat : 'public') as never;
  }

  get notices() {
    return this.mirror.chat.filter(({ from }) => from === null).map(({ text }) => text);
  }

  moving(move: object) {
    return { type: 'move', key: `key ${this.keys++} ${this.game.seen}`, seen: this.game.seen, move };
  }
}

/** These tests are about the table, so they must not hang on what the real bots would choose. */
function predictableMove({ setup: { edition }, seat, snapshotAfter }: BotQuestion, random, temper) {
  const { options, waiting, view } = snapshotAfter(Number.POSITIVE_INFINITY);
  if (!waiting.includes(seat)) return null;
  const liked = ['pass', temper === 'rash' && view.round > 2 && 'accuse', temper === 'showy' && 'power', 'suggest'];
  const harmless = options.filter(({ type }) => !['accuse', 'attack', 'power'].includes(type));
  const move = liked.flatMap((type) => options.filter((option) => option.type === type))[0] ?? pick(harmless, random);
  const [suspect, weapon, room] = [edition.suspects, edition.weapons, edition.rooms].map(([card]) => card.name);
  if (move.type === 'suggest') return { ...move, suspect, weapon };
  return move.type === 'accuse' ? { ...move, suspect, weapon, room } : move;
}

/** Real tables over real SQLite, with seeded chance and a clock that moves only when told to. */
export async function makeWorld(seed = 1, overrides: Partial<Services> = {}) {
  const sql = await SqlStore.open(sqlite(':memory:'));
  const timers = new Set<{ at: number; call: () => void }>();
  const processes: Tables[] = [];
  const random = seededRandom(seed);
  let underWay = 0;

  const world = {
    now: new Date(2030, 5, 15, 12).getTime(),
    errors: [] as string[],
    /** `before` fails every call; `after` lets a commit through and loses its answer. */
    outage: null as null | 'before' | 'after',
    /** `rash` bots accuse, so that a game soon ends; `showy` ones play their Power on their turn. */
    botsAre: 'rash' as 'rash' | 'showy' | 'meek',
    thinkingMs: (_: BotQuestion) => 0,
    tables: null as unknown as Tables,
    sql,
    clock: {
      now: () => world.now,
      after(milliseconds: number, call: () => void) {
        const timer = { at: world.now + Math.max(0, milliseconds), call };
        timers.add(timer);
        return () => void timers.delete(timer);
      },
    },

    async settle() {
      do await setImmediate();
      while (underWay > 0);
    },

    /** Lets time pass, but only until `done`. */
    async advance(milliseconds: number, done = () => false) {
      const end = world.now + milliseconds;
      for (await world.settle(); !done(); await world.settle()) {
        const [next] = [...timers].sort((a, b) => a.at - b.at);
        world.now = Math.min(end, next?.at ?? end);
        if (!next || next.at > end) return;
        timers.delete(next);
        next.call();
      }
    },

    /** Gives the time that it took. */
    async until(done: () => boolean, limit = 600_000) {
      const start = world.now;
      await world.advance(limit, done);
      expect(done()).toBe(true);
      return world.now - start;
    },

    /** Another process on the same database. It hears from the others only through that. */
    async startProcess() {
      let alive = true;
      const store = new Proxy(sql, {
        get:
          (target, method) =>
          async (...args: unknown[]) => {
            if (!alive) return new Promise(() => {});
            if (world.outage === 'before') throw new StorageFailure('down');
            underWay++;
            const result = await target[method](...args).finally(() => underWay--);
            if (world.outage === 'after' && method === 'commit') throw new StorageFailure('cut off');
            return result;
          },
      });
      const tables = new Tables({
        store,
        clock: world.clock,
        random,
        hash: SYSTEM.hash,
        maxMoves: 10_000,
        log: { info() {}, error: (_, message) => world.errors.push(message) },
        peers: { announce() {}, birthdays: async (table) => processes.flatMap((other) => other.birthdays(table)) },
        parties: PARTIES,
        readRules,
        checkEdition: async (file) => checkEdition(file),
        async askBot(question) {
          const { setup, seat, style, snapshotAfter } = question;
          const delay = world.thinkingMs(question);
          if (delay > 0) await new Promise<void>((resolve) => world.clock.after(delay, resolve));
          if (style === 'cautious') return cautiousMove({ setup, seat, random }, snapshotAfter(0));
          return predictableMove(question, random, world.botsAre);
        },
        ...overrides,
      });
      processes.push(tables);
      await tables.start();
      return Object.assign(tables, { crash: () => (alive = false) });
    },

    device: (tokens: string[] = [], tables?: Tables) => new Device(tables ?? world.tables, [...tokens]),

    /** The whole truth about a table, which no client has. */
    live: async (device: Device) => orThrow(await device.tables.current(device.mirror.table)),

    /** A lobby with a device for each group of names. A bot's level in place of a group adds a bot. */
    async lobby(edition: unknown, groups: (string[] | string)[], settings: object = {}) {
      const { table } = await world.device().do({ type: 'create', edition, players: [], settings });
      const devices: Device[] = [];
      for (const group of groups) {
        if (typeof group === 'string') {
          await devices[0].do({ type: 'addBot', bot: group });
          continue;
        }
        const device = world.device();
        await device.open(table);
        for (const name of group) await device.join({ name });
        devices.push(device);
      }
      return devices;
    },

    async game(edition: unknown, groups: (string[] | string)[] | number, settings: object = {}) {
      const seats = typeof groups === 'number' ? NAMES.slice(0, groups).map((name) => [name]) : groups;
      const devices = await world.lobby(edition, seats, settings);
      await devices[0].do({ type: 'start' });
      return devices;
    },

    /** The people make random moves that `allowed` accepts, and the bots theirs, until `done`. */
    async playUntil(devices: Device[], done: (position) => boolean, allowed = (move) => move.type !== 'accuse') {
      const table = await world.live(devices[0]);
      const holder = (seat) => devices.find(({ mirror }) => mirror.own.some((own) => own.seat === seat));
      while (!done(table.position)) {
        const { position } = table;
        if (table.state.stage === 'over') throw new Error('The game ended first: try another seed.');
        const move = randomMove(position, random);
        const device = holder(move.by);
        if (device && allowed(move)) await device.do(device.moving(move));
        else if (!position.waiting().some(holder)) await world.until(() => table.position !== position);
      }
      return table;
    },
  };
  world.tables = await world.startProcess();
  onTestFinished(() => sql.close());
  return world;
}

export const questionOf = (position) => position.view('public').question?.kind;
