import { randomUUID } from 'node:crypto';
import type { Locator, Page } from 'playwright-core';
import type { Edition } from '../../src/edition/edition.js';
import type { Rules } from '../../src/engine/setup.js';
import type { Option, SeatMove, View } from '../../src/games/registries/types.js';
import type { Snapshot } from '../../src/record/snapshot.js';
import { call } from './clients.js';
import { button, movesSeen, tabTo } from './game-night.js';
import { NAMES } from './names.js';

async function request(address: string, token: string | null, body?: unknown) {
  const reply = await call(address, { token: token ?? undefined, body });
  if (reply.status >= 400) throw new Error(`${reply.status}: ${JSON.stringify(reply.body)}`);
  return reply.body;
}

/** Passes, stays in the corridors and does no harm. */
function idleMove(options: readonly Option[]) {
  const harmless = options.filter(({ type }) => ['pass', 'show', 'roll', 'move', 'end'].includes(type));
  return (harmless.find((option) => 'square' in option) ?? harmless[0]) as SeatMove;
}

/** A dealt table with instant bots, whose people's seats the test can look at and move for. */
export async function dealTable(
  url: string,
  edition: string | Edition,
  { people = 1, bots = 0, rules = {} as Rules, names = NAMES },
) {
  const seats = names.slice(0, people + bots).map((name, seat) => (seat < people ? { name } : { name, bot: 'easy' }));
  const { id, tokens } = await request(`${url}/api/tables`, null, { edition, rules, seats, pace: 0 });
  const look = (seat: number): Promise<Snapshot> => request(`${url}/api/tables/${id}`, tokens[seat]);
  const play = async (move: SeatMove) => {
    const { seen } = await look(move.by);
    await request(`${url}/api/tables/${id}/moves`, tokens[move.by], { key: randomUUID(), seen, move });
  };
  return {
    address: `${url}/t/${id}`,
    names: seats.map(({ name }) => name),
    linkFor: (seat: number) => `${url}/t/${id}#seat=${tokens[seat]}`,
    look,
    play,
    /** Moves for whoever is awaited, until `done`. */
    async playUntil(
      done: (snapshot: Snapshot) => boolean,
      choose: (options: readonly Option[], view: View) => SeatMove = idleMove,
    ) {
      for (let now = await look(0); !done(now); now = await look(0)) {
        if (now.view.round > 40) throw new Error(`After 40 rounds, still not ${done}`);
        const { options, view } = await look(now.waiting[0]);
        await play(choose(options, view));
      }
    },
  };
}

/** A way to work a control. */
export type Press = (control: Locator, signal?: AbortSignal) => Promise<void>;

export const byMouse: Press = (control, signal) => control.click({ signal });
export const byTouch: Press = async (control, signal) => {
  // Taps at a test's speed would add up to a double tap, whose second half the table ignores. A cancelled touch parts them.
  const screen = await control.page().context().newCDPSession(control.page());
  await screen.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [{ x: 0, y: 0 }] });
  await screen.send('Input.dispatchTouchEvent', { type: 'touchCancel', touchPoints: [] });
  await screen.detach();
  await control.tap({ signal });
};
export const byKeyboard: Press = async (control, signal) => {
  await control.waitFor({ state: 'attached', signal });
  await tabTo(control.page(), control);
  await control.page().keyboard.press('Space');
};

export function actionsOf(page: Page) {
  return page.getByRole('region', { name: 'Actions' });
}

export function choicesOf(page: Page) {
  return page.getByRole('group', { name: 'Choices' }).getByRole('button');
}

export function revealOf(page: Page) {
  return page.getByRole('region', { name: /wins?[.!]$/ });
}

/** Chooses the first card of each pack in the open picker, but keeps any that an unanswered suggestion has filled in. */
export async function pickFirstCards(page: Page, press: Press) {
  const packs = page.getByRole('form').getByRole('group');
  await packs.first().waitFor();
  for (const pack of await packs.all()) {
    if (!(await pack.getByRole('radio', { checked: true }).count())) await press(pack.getByRole('radio').first());
  }
}

async function accuseAtRandom(page: Page, press: Press) {
  await press(button(actionsOf(page), 'Accuse'));
  await pickFirstCards(page, press);
  await press(button(page, 'Continue'));
  await press(button(page, 'Yes, accuse'));
}

async function makeOneMove(page: Page, press: Press, accusing: boolean) {
  const offered = (name: string) => actionsOf(page).getByRole('button', { name, exact: true, disabled: false });
  if (await button(page, 'Make the suggestion').count()) {
    await pickFirstCards(page, press);
    return press(button(page, 'Make the suggestion'));
  }
  const choices = await choicesOf(page).allTextContents();
  const answer = choices.find((choice) => /^(Pass|Take)/.test(choice));
  if (answer) return press(button(page.getByRole('group', { name: 'Choices' }), answer));
  if (choices.length > 0) return press(choicesOf(page).first());
  if (accusing && (await offered('Accuse').count())) return accuseAtRandom(page, press);
  return press(offered('Roll').or(offered('Passage')).or(offered('End turn')).first());
}

/**
 * Plays one seat to the reveal, finding its controls by role and name. In Clou it accuses at random once it has made
 * `patience` moves, and then only shows cards. Gives the number of moves that it made.
 */
export async function playToEnd(page: Page, press: Press, patience = 6, most = Number.POSITIVE_INFINITY) {
  for (let moves = 0; moves < most; moves++) {
    // One look gives both the moment and what it asks, so that no bot can move in between.
    const seen = await page.locator('main:has([data-mine], [data-part=reveal])').getAttribute('data-seen');
    if (await revealOf(page).count()) return moves;
    // A bot's Power can take the control away first. The press is then given up, and the move is chosen afresh.
    const stale = new AbortController();
    await Promise.all([
      page
        .locator(`main:not([data-seen="${seen}"])`)
        .waitFor()
        .then(() => stale.abort()),
      makeOneMove(page, (control) => press(control, stale.signal), moves >= patience).catch(async (error) => {
        if ((await movesSeen(page)) === Number(seen)) throw error;
      }),
    ]);
    if (await page.evaluate(() => document.activeElement === document.body)) throw new Error('The focus was lost.');
  }
  return most;
}
