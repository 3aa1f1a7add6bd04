import { expect, test } from 'vitest';
import { expectAccessible, LAPTOP, openPage, PHONE } from '../support/browser.js';
import { button, sees } from '../support/game-night.js';
import { stage } from '../support/stage.js';
import { actionsOf, byKeyboard, byTouch, choicesOf, revealOf } from '../support/table.js';

const { server, browser } = await stage();

async function openLesson(game, device) {
  const page = await openPage(browser, device);
  // The lesson's pauses are for a person to read in.
  await page.addInitScript(() => {
    const wait = window.setTimeout;
    window.setTimeout = (work, time = 0) => wait(work, time / 50);
  });
  await page.goto(`${server.url}/learn/${game}`);
  return page;
}

/** Tab reaches only one card of a pack; the arrows lead to the rest. */
async function choose(page, name, press) {
  const card = page.getByRole('radio', { name });
  if (press !== byKeyboard) return press(card);
  const pack = page.getByRole('form').getByRole('group').filter({ has: card });
  const chosen = pack.getByRole('radio', { checked: true });
  await press((await chosen.count()) > 0 ? chosen : pack.getByRole('radio').first());
  while (!(await card.isChecked())) await page.keyboard.press('ArrowRight');
}

/** Each step is what the coach says, and then what to press. */
async function follow(page, press, steps) {
  for (const [said, ...names] of steps) {
    await actionsOf(page).getByText(said).first().waitFor();
    for (const name of names) {
      if (name.startsWith('card:')) await choose(page, name.slice(5), press);
      else await press(page.getByRole('button', { name: new RegExp(`^${name}`), disabled: false }).first());
    }
  }
}

test("Clou's guided game is won by keyboard alone", async () => {
  const page = await openLesson('clou', LAPTOP);
  await sees(page, 'Colonel Mayonnaise is dead');
  await expectAccessible(page);
  const heard = () => page.getByRole('log', { name: 'Announcements' }).locator('p').allTextContents();
  expect(await heard()).toContainEqual(expect.stringMatching(/^Colonel Mayonnaise.*Press Next\.$/));
  await follow(page, byKeyboard, [
    ['Colonel Mayonnaise is dead', 'Next'],
    ['press Roll', 'Roll'],
    ['no exact throw', 'Enter Studio A'],
    ['Test a theory', 'card:Rex Focus', 'card:Shotgun Mic', 'Make the suggestion'],
  ]);
  await sees(page, 'In a real game you could');
  await follow(page, byKeyboard, [
    ['Test a theory', 'card:Fay Tublack', 'Make the suggestion'],
    ['Bo has the Shotgun Mic'],
  ]);
  // The coach speaks of an event only once it has been told.
  expect((await heard()).join(' ')).toMatch(/Bo showed you a card.*Bo has the Shotgun Mic/);
  await follow(page, byKeyboard, [
    ['Bo has the Shotgun Mic', 'Next'],
    ['So Cy has the Stinger', 'Next'],
    ['Cy suspects you', 'Show The Clap'],
    ['Press Passage'],
  ]);
  await page.reload();
  await follow(page, byKeyboard, [['Press Passage', 'Passage'], ['A trick']]);
  await button(page, 'Hint').click();
  await page.getByRole('dialog', { name: 'Hint' }).getByText('Suggest Cliff Hanger with the Clap').waitFor();
  await button(page, 'Close the hint').click();
  await follow(page, byKeyboard, [
    ['A trick', 'card:Cliff Hanger', 'card:The Clap', 'Make the suggestion'],
    ['One is left', 'Next'],
    ['one accusation', 'Accuse', 'card:The Final Cut', 'Continue', 'Yes, accuse'],
  ]);
  expect(await revealOf(page).getByRole('heading', { level: 2 }).innerText()).toMatch(/You win/i);
});

test("Cthluedo's guided game is won on a phone, and leads to a real one", async () => {
  const page = await openLesson('cthluedo', PHONE);
  await follow(page, byTouch, [
    ['a secret task', 'Next'],
    ['First you need', 'Roll'],
    ['Enter the Artist', 'Enter Artist'],
    ['before you see it', 'Take'],
    ['A Penguin', 'End turn'],
    ['Only Indomitable Will', 'Pass'],
    ['try next door', 'Roll'],
    ['Enter the University', 'Enter University'],
    ['only one Weapon', 'Take'],
    ['The Revolver!', 'End turn'],
    ['make for the Church', 'Roll'],
  ]);
  await choicesOf(page).first().waitFor();
  expect(await choicesOf(page).count()).toBe(1);
  expect((await page.getByRole('img', { name: 'The board' }).boundingBox())?.height).toBeGreaterThan(280);
  await expectAccessible(page);
  await follow(page, byTouch, [
    ['Enter the Church', 'Enter Church'],
    ['leave this card alone', 'Pass'],
    ['no victim', 'Power', 'card:Old Whateley', 'card:Church Tower', 'Play it'],
    ['There he stands', 'Attack', 'Strike'],
  ]);
  await revealOf(page).getByRole('link', { name: 'Play a real game' }).tap();
  await button(page, 'Start').waitFor();
});

test('a lesson can be skipped', async () => {
  const page = await openLesson('clou', PHONE);
  await page.getByRole('link', { name: /^Skip/ }).tap();
  expect(page.url()).toBe(`${server.url}/play/clou`);
});
