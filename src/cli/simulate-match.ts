import { access, constants, mkdir, readdir, stat, writeFile } from 'node:fs/promises';
import { LEVELS } from '../bots/bot.js';
import { at } from '../core/lists.js';
import { accept, type Outcome, type Refused, refuse } from '../core/refusal.js';
import { seatLimits } from '../edition/edition.js';
import { didYouMean } from '../formats/did-you-mean.js';
import { counted } from '../lab/counted.js';
import type { Findings } from '../lab/findings.js';
import { findingsInWords } from '../lab/findings-text.js';
import { Guest } from '../lab/guest.js';
import { wilson } from '../lab/interval.js';
import { isLevel } from '../lab/match.js';
import { simulate, type Trial } from '../lab/simulate.js';
import { refuseRules } from '../record/position.js';
import { readRules } from '../record/read-setup.js';
import { isBuiltIn, loadEdition } from './edition-argument.js';
import { fileProblem, isSameFile } from './files.js';
import { print, printJson, reportRefusal, tell } from './output.js';
import { ProgressBar } from './progress-bar.js';
import { checkReplaceable, replaceFile } from './replace-file.js';

export interface SimulateOptions {
  readonly bots: readonly string[];
  readonly games: number;
  readonly seed: number;
  readonly think: number;
  readonly rule?: readonly (readonly [string, string | number | boolean])[];
  readonly records?: string;
  readonly report?: string;
  readonly cores?: number;
  readonly json?: boolean;
}

const FORFEITS_TOLD = 10;

async function checkModule(path: string, seconds: number): Promise<Outcome<unknown>> {
  const file = await stat(path).catch(() => null);
  if (!file?.isFile()) {
    const hint = didYouMean(path, LEVELS);
    return refuse('unreadable', `The bot "${path}" is neither a level (${LEVELS.join(', ')}) nor a file.${hint}`);
  }
  const guest = new Guest(path, seconds);
  const loaded = await guest.load();
  await guest.close();
  return loaded.ok ? loaded : refuse(loaded.refusal.code, `${path} ${loaded.refusal.message}`);
}

function unwritableReport(report: string | undefined, error: unknown): Refused {
  return refuse('unwritable', `The report cannot be written to ${report}: ${fileProblem(error)}.`);
}

/** Tries the outputs before the games are played, so that no long run is lost to a slip in a path. */
async function checkOutputs({ records, report }: SimulateOptions, inputs: readonly string[]): Promise<Outcome<null>> {
  for (const input of inputs) {
    if (report !== undefined && (await isSameFile(input, report)))
      return refuse('unwritable', `The report would replace ${input}. Give --report another name.`);
  }
  try {
    if (records !== undefined) await mkdir(records, { recursive: true }).then(() => access(records, constants.W_OK));
  } catch (error) {
    return refuse('unwritable', `The records cannot be written to ${records}: ${fileProblem(error)}.`);
  }
  try {
    if (report !== undefined) await checkReplaceable(report);
  } catch (error) {
    return unwritableReport(report, error);
  }
  return accept(null);
}

async function warnOfEarlierRecords(folder: string): Promise<void> {
  const earlier = (await readdir(folder).catch(() => [])).filter((name) => /^game-\d+\.json$/.test(name));
  if (earlier.length === 0) return;
  const fate = 'Those with the same names are replaced, and the others stay.';
  tell(`${folder}: warning: The folder already holds ${counted(earlier.length, 'record')}. ${fate}`);
}

async function prepare(argument: string, options: SimulateOptions): Promise<Outcome<Trial>> {
  const { bots, games, seed, think, records, cores } = options;
  const edition = await loadEdition(argument);
  if (!edition.ok)
    return refuse(
      edition.refusal.code,
      edition.refusal.message.replace(/^/gm, () => `${argument}: `),
    );
  const rules = readRules(edition.value.game, Object.fromEntries(options.rule ?? []));
  if (!rules.ok) return rules;
  const { min, max } = seatLimits(edition.value);
  if (bots.length < min || bots.length > max) {
    return refuse('malformed', `This edition seats ${min} to ${max} players, but --bots names ${bots.length}.`);
  }
  const unfit = refuseRules(edition.value, rules.value, bots.length);
  if (unfit) return unfit;
  const modules = [...new Set(bots.filter((bot) => !isLevel(bot)))];
  for (const path of modules) {
    const checked = await checkModule(path, think);
    if (!checked.ok) return checked;
  }
  const outputs = await checkOutputs(options, isBuiltIn(argument) ? modules : [argument, ...modules]);
  if (!outputs.ok) return outputs;
  if (records !== undefined) await warnOfEarlierRecords(records);
  const match = { edition: edition.value, rules: rules.value, bots, seed };
  return accept({ ...match, games, secondsToDecide: think, records, cores });
}

async function runWithProgress(trial: Trial): Promise<Findings> {
  const bar = new ProgressBar(trial.games, 'games');
  let forfeited = 0;
  try {
    return await simulate(trial, ({ forfeits }) => {
      for (const { game, entry, move, reason } of forfeits) {
        if (++forfeited > FORFEITS_TOLD) continue;
        bar.wipe();
        tell(`${at(trial.bots, entry)} forfeits game ${game + 1} at move ${move}: it ${reason}`);
        if (forfeited === FORFEITS_TOLD) tell('Further forfeits are only counted.');
      }
      bar.advance();
    });
  } finally {
    bar.wipe();
  }
}

export async function simulateMatch(argument: string, options: SimulateOptions): Promise<void> {
  const prepared = await prepare(argument, options);
  if (!prepared.ok) return reportRefusal(prepared.refusal);
  const trial = prepared.value;
  const findings = await runWithProgress(trial);
  if (options.json) {
    const intervals = findings.wins.map((wins) => wilson(wins, findings.games));
    printJson({ file: argument, bots: trial.bots, rules: trial.rules, seed: trial.seed, ...findings, intervals });
  } else {
    print(findingsInWords(trial, findings));
  }
  if (options.report === undefined) return;
  const { reportPage } = await import('../lab/report/page.js');
  const page = reportPage(trial, findings);
  try {
    await replaceFile(options.report, (path) => writeFile(path, page));
  } catch (error) {
    return reportRefusal(unwritableReport(options.report, error).refusal);
  }
  tell(`The report is in ${options.report}.`);
}
