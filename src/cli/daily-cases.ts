import { caseFile } from '../daily/case-file.js';
import { readDay, today } from '../daily/dates.js';
import { dailyCase } from '../daily/setter/case.js';
import { openingOf, titleOf } from '../daily/story.js';
import { english } from '../i18n/format.js';
import { drained, print, printJson, reportRefusal } from './output.js';

function openingLines(day: string): string[] {
  const { grade, deck, players, opening } = caseFile(dailyCase(day));
  return [
    `${english(titleOf(day))} (${day}, grade ${grade} of 7)`,
    english(openingOf(day)),
    '',
    `Suspects: ${deck.suspects.join(', ')}`,
    `Weapons:  ${deck.weapons.join(', ')}`,
    `Rooms:    ${deck.rooms.join(', ')}`,
    `Hands:    ${players.map(({ name, cards }) => `${name} (${cards})`).join(', ')}`,
    'The envelope holds one suspect, one weapon and one room.',
    '',
    ...opening.map(({ text }, index) => `${index + 1}. ${text}`),
    '',
    `Each card that you prove turns up another statement. Play on at /daily/${day} in the page.`,
    '',
  ];
}

export async function printCases(dates: readonly string[], json: boolean): Promise<void> {
  for (const typed of dates.length > 0 ? dates : [today()]) {
    const day = readDay(typed);
    const message = 'This is no date that I can be sure of. Write a real day as year, month and day: 2027-01-04.';
    if (!day) reportRefusal({ code: 'malformed', message }, typed);
    else if (json) printJson({ file: typed, ...caseFile(dailyCase(day)) });
    else print(openingLines(day).join('\n'));
    await drained();
  }
}
