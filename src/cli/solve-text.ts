import { english } from '../i18n/format.js';
import type { Message } from '../i18n/message.js';
import type { Advice, Odds, Reason } from '../solver/answers.js';
import { percentOf } from '../solver/chances.js';
import { type Notes, turnNumber } from '../solver/notes.js';

export interface Why {
  readonly steps: readonly string[];
  readonly reasons: readonly Reason[];
}

export interface Findings {
  readonly notes: Notes;
  readonly odds: Odds;
  readonly why?: Why;
  readonly advice?: readonly Advice[];
}

function cellInWords(chance: number): string {
  if (chance === 0) return '-';
  return chance === 1 ? 'YES' : english(percentOf(chance));
}

function oddsTable({ deck, players, faceUp, faceDown }: Notes, { cards }: Odds): string[] {
  const header = ['', 'Envelope', ...players.map(({ name }) => name), ...(faceDown ? ['Face down'] : [])];
  const nameWidth = Math.max(...cards.map(({ card }) => card.length));
  const line = ([name = '', ...cells]: readonly string[]): string =>
    [
      name.padEnd(nameWidth),
      ...cells.map((cell, column) => cell.padStart(Math.max(4, header[column + 1]?.length ?? 0))),
    ].join('  ');
  const rows = cards.flatMap(({ card, envelope, hands, faceDown: lying = [] }) => [
    ...(card === deck.weapons[0] || card === deck.rooms[0] ? [''] : []),
    line([card, ...(faceUp.includes(card) ? ['face up'] : [envelope, hands, lying].flat().map(cellInWords))]),
  ]);
  return [line(header), ...rows];
}

function dealsInWords({ exact, deals }: Odds): string {
  const count = deals < 1e15 && exact ? deals.toLocaleString('en') : `About ${deals.toPrecision(exact ? 4 : 1)}`;
  const fit = deals === 1 && exact ? '1 deal fits' : `${count} deals fit`;
  return `${fit} these notes. ${exact ? 'The odds are exact.' : 'The odds are an estimate: only YES and - are proved.'}`;
}

/** A reason that rests on the notes alone is one paragraph. Any other is its claim, with its steps indented below. */
function reasonInWords(notes: Notes, { says, steps, so }: Reason): string[] {
  const told = (message: Message): string => english(message, notes.me);
  if (so && steps.every((step) => step.steps.length === 0))
    return [[...steps.map((step) => step.says), so].map(told).join(' ')];
  const below = [...steps.flatMap((step) => reasonInWords(notes, step)), ...(so ? [told(so)] : [])];
  return [told(says), ...below.map((line) => `  ${line}`)];
}

function whyInWords(notes: Notes, { steps, reasons }: Why): readonly string[] {
  if (reasons.length === 0) return steps;
  return reasons.flatMap((reason) => {
    const turns = reason.turns.map((index) => turnNumber(notes, index));
    return [...(turns.length > 1 ? [`From turns ${turns.join(', ')}:`] : []), ...reasonInWords(notes, reason)];
  });
}

export function inWords({ notes, odds, why, advice }: Findings): string[] {
  const section = (title: string, lines: readonly string[] = []): string[] =>
    lines.length > 0 ? ['', title, ...lines.map((line) => `  ${line}`)] : [];
  const likeliest = odds.likeliest.map(
    ({ cards, chance }) => `${english(percentOf(chance)).padStart(4)}  ${cards.join(', ')}`,
  );
  return [
    dealsInWords(odds),
    '',
    ...oddsTable(notes, odds),
    ...section(odds.likeliest[0]?.chance === 1 ? 'The solution' : 'The likeliest solutions', likeliest),
    ...section('Why', why && whyInWords(notes, why)),
    ...section(
      'The best suggestion in each room',
      advice?.flatMap(({ cards, bits, reason }) => [`${cards.join(', ')} (${bits.toFixed(2)} bits)`, `    ${reason}`]),
    ),
  ];
}
