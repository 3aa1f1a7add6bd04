import type { Page } from 'playwright-core';
import type { Edition } from '../../src/edition/edition.js';
import type { SeatMove } from '../../src/games/registries/types.js';

import { dealTable } from './table.js';

/** A walk through a game's screens. It finds nothing by its words, so it serves in any language. */
export interface Tour {
  page: Page;
  url: string;
  edition: Edition;
  names: string[];
  language: string;
  /** Called at each screen. `tabs` asks for the phone's other tabs too. */
  stop(scene: string, tabs?: boolean): Promise<void>;
}

async function begin({ page, url, edition, names, language }: Tour) {
  const table = await dealTable(url, edition, { people: names.length, names });
  const open = async (seat: number | 'tv') => {
    await page.goto('about:blank');
    const link = new URL(seat === 'tv' ? `${table.address}/tv` : table.linkFor(seat));
    link.searchParams.set('lang', language);
    await page.goto(link.href);
    await catchUp();
  };
  const catchUp = async () => page.locator(`main[data-seen="${(await table.look(0)).seen}"]`).waitFor();
  return { ...table, open, catchUp, press: (action: string) => page.locator(`[data-action=${action}]`).press('Enter') };
}

function intoARoom(options) {
  const plain = options.filter(({ type }) => ['pass', 'show', 'roll', 'move', 'end'].includes(type));
  return (plain.find((option) => 'room' in option) ?? plain[Math.floor(plain.length / 2)]) as SeatMove;
}

async function tourClou(tour: Tour) {
  const { page, edition, stop } = tour;
  const table = await begin(tour);
  const hands = await Promise.all(tour.names.map(async (_, seat) => (await table.look(seat)).view.hand as string[]));
  // With rooms alone, the first seat might never be asked for a card.
  if (hands[0].every((name) => edition.rooms.some((room) => room.name === name))) return tourClou(tour);
  /** Names a card of the player on the right, so that the question goes a long way round. The last seat asks the first. */
  const suggestion = (by: number) => {
    const asked = by === hands.length - 1 ? hands[0] : hands.at(by - 1);
    // Failing that, one that nobody holds, which cannot stop the question on its way.
    const from = (pack) => {
      const names = pack.map(({ name }) => name);
      return names.find((name) => asked.includes(name)) ?? names.find((name) => !hands.flat().includes(name));
    };
    return { by, type: 'suggest', suspect: from(edition.suspects), weapon: from(edition.weapons) } as SeatMove;
  };
  const playOn = (done) =>
    table.playUntil(done, (options, view) => (view.phase === 'suggest' ? suggestion(view.turn) : intoARoom(options)));

  await playOn(({ view }) => view.turn === 0 && view.round > 1);
  await table.open(0);
  await stop('the start of a turn', true);
  await playOn(({ view }) => view.turn === 0 && view.phase === 'move');
  await table.catchUp();
  await stop('destinations');
  await playOn(({ view }) => view.turn === 0 && view.phase === 'suggest');
  await page.locator('[data-picker]').waitFor();
  await stop('a suggestion');
  await playOn(({ view }) => view.phase === 'show');
  await table.catchUp();
  await stop('a suggestion going round');
  await playOn(({ view }) => view.phase !== 'show');
  await table.catchUp();
  await stop('a shown card');
  await playOn(({ view, waiting }) => view.phase === 'show' && waiting[0] === 0);
  await table.catchUp();
  await stop('cards to show');
  await playOn(({ view }) => view.turn === 0);
  await table.catchUp();
  await table.press('accuse');
  await stop('an accusation');
  await playOn(({ view }) => view.phase === 'show');
  await table.open('tv');
  await stop('the big screen');
}

async function tourCthluedo(tour: Tour) {
  const { stop } = tour;
  const table = await begin(tour);
  const looks = await Promise.all(tour.names.map((_, seat) => table.look(seat)));
  // The Power with the most to choose from.
  const powersOf = (seat: number) => looks[seat].options.filter(({ type }) => type === 'power');
  const me = [...looks.keys()].sort((a, b) => powersOf(b).length - powersOf(a).length)[0];
  const playOn = async (done) => {
    await table.playUntil(done, intoARoom);
    await table.catchUp();
  };

  await table.open(me);
  await stop('the deal', true);
  await table.press('power');
  await stop('a Power');
  await tour.page.keyboard.press('Escape');
  await playOn(({ view }) => view.turn === me && view.phase === 'move');
  await stop('destinations');
  await playOn(({ view }) => view.turn === me && view.question?.kind === 'take');
  await stop('a pile');
  await table.play({ by: me, type: 'take', index: 0 });
  await table.catchUp();
  await stop('a Weapon taken');
  const others = await Promise.all([...looks.keys()].filter((seat) => seat !== me).map(table.look));
  const power = others.flatMap(({ options }) => options).find(({ type }) => type === 'power');
  if (power) await table.play(power as SeatMove);
  await table.catchUp();
  await stop('a question');
  await table.open('tv');
  await stop('the big screen');
}

export const TOURS = { clou: tourClou, cthluedo: tourCthluedo };
