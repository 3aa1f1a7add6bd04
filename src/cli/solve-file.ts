import { accept, type Outcome } from '../core/refusal.js';
import { cardMeant } from '../solver/card-names.js';
import { cardsOf, type Notes, ownersIn } from '../solver/notes.js';
import { MAX_NOTES_BYTES, readSoundJson } from '../solver/read/fields.js';
import { LIKELIEST, solve } from '../solver/solve.js';
import { readText } from './files.js';
import { print, printJson, reportRefusal } from './output.js';
import { type Findings, inWords, type Why } from './solve-text.js';

interface Options {
  readonly why?: string;
  readonly advice?: boolean;
  readonly json?: boolean;
}

/** Who has the card if that is known, and otherwise who cannot. */
async function reasonsFor(notes: Notes, typed: string): Promise<Outcome<Why>> {
  const meant = cardMeant(typed, cardsOf(notes.deck));
  if (!meant.ok) return meant;
  const card = meant.value;
  if (notes.faceUp.includes(card)) return accept({ steps: [`${card} is face up.`], reasons: [] });
  const { explain } = await import('../solver/explain.js');
  const explained = ownersIn(notes).flatMap((owner) => explain(notes, card, owner) ?? []);
  const held = explained.filter(({ holds }) => holds);
  const told = held.length > 0 ? held : explained;
  const steps = [...new Set(told.flatMap((each) => each.steps))];
  return accept({
    steps: steps.length > 0 ? steps : [`Nothing is certain about ${card} yet.`],
    reasons: told.map(({ reason }) => reason),
  });
}

/** Loading the YAML parser takes as long as solving dozens of files, so it waits until one needs it. */
async function notesIn(text: string): Promise<Outcome<Notes>> {
  const sound = readSoundJson(text);
  return sound ? accept(sound) : (await import('../solver/read-notes.js')).readNotes(text);
}

async function examine(file: string, options: Options): Promise<Outcome<Findings>> {
  const text = await readText(file, MAX_NOTES_BYTES);
  const notes = text.ok ? await notesIn(text.value) : text;
  if (!notes.ok) return notes;
  const odds = solve(notes.value, { likeliest: LIKELIEST });
  if (!odds.ok) return odds;
  const why = options.why === undefined ? accept(undefined) : await reasonsFor(notes.value, options.why);
  if (!why.ok) return why;
  const advice = options.advice ? (await import('../solver/advice.js')).advise(notes.value) : accept(undefined);
  return advice.ok ? accept({ notes: notes.value, odds: odds.value, why: why.value, advice: advice.value }) : advice;
}

export async function solveFile(file: string, options: Options, oneOfSeveral: boolean): Promise<void> {
  const found = await examine(file, options);
  if (!found.ok) return reportRefusal(found.refusal, file);
  if (!options.json)
    return print((oneOfSeveral ? [file, ...inWords(found.value), ''] : inWords(found.value)).join('\n'));
  const { odds, why } = found.value;
  const advice = found.value.advice?.map(({ why: _, ...inEnglish }) => inEnglish);
  const byCard = Object.fromEntries(odds.cards.map(({ card, ...chances }) => [card, chances]));
  printJson({
    file,
    exact: odds.exact,
    deals: odds.deals,
    odds: byCard,
    likeliest: odds.likeliest,
    why: why?.steps,
    advice,
  });
}
