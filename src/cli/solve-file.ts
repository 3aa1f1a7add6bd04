import { accept, type Outcome, refuse } from '../core/refusal.js';
import { didYouMean, findName, quoted } from '../edition/names.js';
import { decodeText } from '../edition/text.js';
import { advise } from '../solver/advice.js';
import type { Advice, Odds } from '../solver/answers.js';
import { explain } from '../solver/explain.js';
import { cardsOf, type Notes, type Owner } from '../solver/notes.js';
import { MAX_NOTES_BYTES, readNotes } from '../solver/read-notes.js';
import { solve } from '../solver/solve.js';
import { percent } from '../solver/wording.js';
import { readBytes } from './files.js';
import { print, printJson, reportRefusal } from './output.js';

interface Options {
  readonly why?: string;
  readonly advice?: boolean;
  readonly json?: boolean;
}

interface Findings {
  readonly notes: Notes;
  readonly odds: Odds;
  readonly why?: readonly string[];
  readonly advice?: readonly Advice[];
}

/** Who has the card if that is known, and otherwise who cannot. */
function reasonsFor(notes: Notes, typed: string): Outcome<string[]> {
  const card = findName(typed, cardsOf(notes.deck));
  if (card === undefined)
    return refuse('malformed', `There is no card called ${quoted(typed)}.${didYouMean(typed, cardsOf(notes.deck))}`);
  if (notes.faceUp.includes(card)) return accept([`${card} is face up.`]);
  const owners: Owner[] = ['envelope', ...notes.players.keys()];
  const explained = owners.flatMap((owner) => explain(notes, card, owner) ?? []);
  const steps = (explained.find(({ holds }) => holds) ?? { steps: explained.flatMap(({ steps }) => steps) }).steps;
  return accept(steps.length > 0 ? [...new Set(steps)] : [`Nothing is certain about ${card} yet.`]);
}

async function examine(file: string, options: Options): Promise<Outcome<Findings>> {
  const bytes = await readBytes(file, MAX_NOTES_BYTES);
  const text = bytes.ok ? decodeText(bytes.value) : bytes;
  const notes = text.ok ? readNotes(text.value) : text;
  if (!notes.ok) return notes;
  const odds = solve(notes.value);
  if (!odds.ok) return odds;
  const why = options.why === undefined ? accept(undefined) : reasonsFor(notes.value, options.why);
  if (!why.ok) return why;
  const advice = options.advice ? advise(notes.value) : accept(undefined);
  return advice.ok ? accept({ notes: notes.value, odds: odds.value, why: why.value, advice: advice.value }) : advice;
}

function cellInWords(chance: number): string {
  if (chance === 0) return '-';
  return chance === 1 ? 'YES' : percent(chance);
}

function oddsTable({ deck, players, faceUp }: Notes, { cards }: Odds): string[] {
  const header = ['', 'Envelope', ...players.map(({ name }) => name)];
  const nameWidth = Math.max(...cards.map(({ card }) => card.length));
  const line = ([name = '', ...cells]: readonly string[]): string =>
    [
      name.padEnd(nameWidth),
      ...cells.map((cell, column) => cell.padStart(Math.max(4, header[column + 1]?.length ?? 0))),
    ].join('  ');
  const rows = cards.flatMap(({ card, envelope, hands }) => [
    ...(card === deck.weapons[0] || card === deck.rooms[0] ? [''] : []),
    line([card, ...(faceUp.includes(card) ? ['face up'] : [envelope, ...hands].map(cellInWords))]),
  ]);
  return [line(header), ...rows];
}

function dealsInWords({ exact, deals }: Odds): string {
  const count = deals < 1e15 && exact ? deals.toLocaleString('en') : `About ${deals.toPrecision(exact ? 4 : 1)}`;
  const fit = deals === 1 && exact ? '1 deal fits' : `${count} deals fit`;
  return `${fit} these notes. ${exact ? 'The odds are exact.' : 'The odds are an estimate: only YES and - are proved.'}`;
}

function inWords({ notes, odds, why, advice }: Findings): string[] {
  const section = (title: string, lines: readonly string[] = []): string[] =>
    lines.length > 0 ? ['', title, ...lines.map((line) => `  ${line}`)] : [];
  const likeliest = odds.likeliest.map(({ cards, chance }) => `${percent(chance).padStart(4)}  ${cards.join(', ')}`);
  return [
    dealsInWords(odds),
    '',
    ...oddsTable(notes, odds),
    ...section(odds.likeliest[0]?.chance === 1 ? 'The solution' : 'The likeliest solutions', likeliest),
    ...section('Why', why),
    ...section(
      'The best suggestion in each room',
      advice?.flatMap(({ cards, bits, reason }) => [`${cards.join(', ')} (${bits.toFixed(2)} bits)`, `    ${reason}`]),
    ),
  ];
}

export async function solveFile(file: string, options: Options, oneOfSeveral: boolean): Promise<void> {
  const found = await examine(file, options);
  if (!found.ok) return reportRefusal(found.refusal, file);
  if (!options.json)
    return print((oneOfSeveral ? [file, ...inWords(found.value), ''] : inWords(found.value)).join('\n'));
  const { odds, why, advice } = found.value;
  const byCard = Object.fromEntries(odds.cards.map(({ card, ...chances }) => [card, chances]));
  printJson({ file, exact: odds.exact, deals: odds.deals, odds: byCard, likeliest: odds.likeliest, why, advice });
}
