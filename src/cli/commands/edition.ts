import { type Command, Option } from 'commander';
import type { Outcome } from '../../core/refusal.js';
import type { SheetOptions } from '../../edition/cast/read-cast.js';
import { longGameWarning } from '../../edition/check/long-game.js';
import type { Edition, GameName } from '../../edition/edition.js';
import { MAX_CAST_BYTES, PACKS } from '../../edition/limits.js';
import { CODE_PAGES } from '../../formats/code-pages.js';
import { quoted } from '../../formats/names.js';
import { DEFAULT_GAME, EDITION_STYLES } from '../../games/registries/edition-styles.js';
import { GAME_NAMES, TRAITS } from '../../games/registries/traits.js';
import { english } from '../../i18n/format.js';
import { readBytes } from '../files.js';
import { print, printJson, reportRefusal, tell } from '../output.js';

interface NewOptions extends SheetOptions {
  readonly from: string;
  readonly game: GameName;
  readonly title?: string;
  readonly victim?: string;
  readonly json?: boolean;
}

const CHOOSE_COLUMNS = 'To use other columns, name them with --suspects, --weapons and --rooms.';

async function printEdition(edition: Outcome<Edition>, file: string, json = false): Promise<void> {
  if (!edition.ok) return reportRefusal(edition.refusal, file);
  if (json) return printJson(edition.value);
  const { writeEdition } = await import('../../edition/write.js');
  print(writeEdition(edition.value).trimEnd());
}

async function makeEdition({ from, json, ...details }: NewOptions, command: Command): Promise<void> {
  const [{ readCast }, { editionOfCast }] = await Promise.all([
    import('../../edition/cast/read-cast.js'),
    import('../../edition/cast/cast.js'),
  ]);
  const bytes = await readBytes(from, MAX_CAST_BYTES);
  const cast = bytes.ok ? await readCast(bytes.value, details) : bytes;
  if (!cast.ok) {
    reportRefusal(cast.refusal, from);
    if (cast.refusal.code === 'columns') tell(`${from}: ${CHOOSE_COLUMNS}`);
    return;
  }
  if (cast.value.codePage && !details.encoding) {
    const names = PACKS.flatMap((pack) => cast.value[pack].entries).filter(({ name }) => /[^ -~]/.test(name));
    const sample = names
      .slice(0, 12)
      .map(({ name }) => quoted(name))
      .join(', ');
    tell(
      `${from}: warning: The file is not UTF-8, and was read as ${cast.value.codePage}: ${sample || 'no name depends on that'}. If that is wrong, give --encoding.`,
    );
  }
  if (cast.value.suggests !== details.game && command.getOptionValueSource('game') === 'default') {
    const { suggests } = cast.value;
    const cause = `The sheet lists ${EDITION_STYLES[suggests].nouns.suspects}s, but this is an edition of ${TRAITS[details.game].title}.`;
    tell(`${from}: warning: ${cause} Add --game ${suggests} for the other game.`);
  }
  const edition = editionOfCast(cast.value, details);
  const warning = edition.ok && longGameWarning(edition.value);
  if (warning) tell(`${from}: warning: ${english(warning)}`);
  await printEdition(edition, from, json);
}

async function checkEditions(files: readonly string[]): Promise<void> {
  const { inspectEditionArgument } = await import('../edition-argument.js');
  const { boardAdvice, summaryOf } = await import('../../edition/check/advice.js');
  for (const file of files) {
    const checked = await inspectEditionArgument(file);
    if (!checked.ok) {
      reportRefusal(checked.refusal, file);
      continue;
    }
    const { edition, warnings } = checked.value;
    for (const { where, message } of warnings) tell(`${file}: ${where}: warning: ${message}`);
    for (const advice of [longGameWarning(edition) ?? [], boardAdvice(edition)].flat())
      tell(`${file}: warning: ${english(advice)}`);
    print(`${file}: "${edition.title}" is ready to play: ${english(summaryOf(edition))}.`);
  }
}

async function showEdition(file: string, { json }: { readonly json?: boolean }): Promise<void> {
  const { loadEdition } = await import('../edition-argument.js');
  await printEdition(await loadEdition(file), file, json);
}

export function register(program: Command): void {
  const example = (line: string): string => `\nExample:\n  foulplay edition ${line}`;
  const making = example('new --from cast.xlsx --title "Murder at Accounts" > accounts.yaml');
  const edition = program
    .command('edition')
    .description('make, check or show an edition of your own')
    .addHelpText('after', making);
  edition
    .command('new')
    .description('print a whole edition made from a sheet of names')
    .requiredOption('--from <cast>', 'a CSV, TSV, xlsx, xls or ods sheet with the columns Suspects, Weapons and Rooms')
    .addOption(new Option('--game <game>', 'the game to make it for').choices(GAME_NAMES).default(DEFAULT_GAME))
    .option('--suspects <column>', 'the heading of the suspects; "First name+Last name" joins two')
    .option('--weapons <column>', 'the heading of the weapons')
    .option('--rooms <column>', 'the heading of the rooms')
    .addOption(
      new Option('--encoding <name>', 'the code page of a sheet that is not UTF-8').choices(Object.keys(CODE_PAGES)),
    )
    .option('--title <title>', "the edition's title")
    .option('--victim <name>', 'who was murdered')
    .option('--json', 'print JSON rather than YAML')
    .addHelpText('after', making)
    .action(makeEdition);
  edition
    .command('check')
    .description('list every problem of an edition, with its line')
    .argument('<edition...>', `${GAME_NAMES.join(', ')} or a file`)
    .addHelpText('after', example('check accounts.yaml'))
    .action(checkEditions);
  edition
    .command('show')
    .description('print a whole edition, with its emblems, board and pictures')
    .argument('<edition>', `${GAME_NAMES.join(', ')} or a file`)
    .option('--json', 'print JSON rather than YAML')
    .addHelpText('after', example('show clou > my-studio.yaml'))
    .action(showEdition);
}
