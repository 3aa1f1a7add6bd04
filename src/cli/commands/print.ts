import { writeFile } from 'node:fs/promises';
import { type Command, InvalidArgumentError, Option } from 'commander';
import { refuse } from '../../core/refusal.js';
import { english } from '../../i18n/format.js';
import { setLanguage } from '../../i18n/language.js';
import { LANGUAGE_TAGS, type Language, languageFor } from '../../i18n/languages.js';
import { type KitOptions, PAPERS } from '../../print/options.js';
import { fileProblem, isSameFile } from '../files.js';
import { print, reportRefusal, tell } from '../output.js';
import { replaceFile } from '../replace-file.js';

function knownLanguage(tag: string): Language {
  const found = languageFor(tag);
  if (!found) throw new InvalidArgumentError(`The languages are ${LANGUAGE_TAGS.join(', ')}.`);
  return found;
}

async function printKit(
  source: string,
  { out, lang, ...options }: KitOptions & { out: string; lang: Language },
): Promise<void> {
  const { isBuiltIn, loadEdition } = await import('../edition-argument.js');
  const edition = await loadEdition(source);
  if (!edition.ok) return reportRefusal(edition.refusal, source);
  if (!isBuiltIn(source) && (await isSameFile(source, out)))
    return reportRefusal(
      refuse('unwritable', 'The PDF would replace its edition. Give --out another name.').refusal,
      out,
    );
  const [{ makeKit }, { INSTALLED_SUPPLIES }] = await Promise.all([
    import('../../print/kit.js'),
    import('../print-supplies.js'),
  ]);
  await setLanguage(lang);
  const kit = await makeKit(edition.value, options, INSTALLED_SUPPLIES);
  if (!kit.ok) return reportRefusal(kit.refusal, source);
  const { pdf, pages, warnings } = kit.value;
  for (const warning of warnings) tell(`${source}: ${english(warning)}`);
  try {
    await replaceFile(out, (path) => writeFile(path, pdf));
  } catch (error) {
    return reportRefusal(refuse('unwritable', `The file cannot be written: ${fileProblem(error)}.`).refusal, out);
  }
  print(
    `Wrote ${out}: ${options.poster ? 'the board on one page' : `${pages} pages of ${english(PAPERS[options.paper].name)}`}.`,
  );
}

export function register(program: Command): void {
  program
    .command('print')
    .description('make a print-and-play kit: board, cards, pieces, notebook sheets and rules')
    .argument('<edition>', 'clou, cthluedo, or an edition file')
    .requiredOption('--out <file>', 'the PDF to write; an existing file is replaced')
    .addOption(new Option('--paper <size>', 'the size of paper').choices(Object.keys(PAPERS)).default('a4'))
    .option('--lang <tag>', 'the language of the kit, such as de, ja or ar', knownLanguage, 'en')
    .option('--ink-saver', 'black lines on white', false)
    .option('--backs', 'give the cards backs, and lay the kit out for printing on both sides', false)
    .option('--poster', 'only the board, on one large page, for a print shop', false)
    .addHelpText('after', '\nExample:\n  foulplay print cthluedo --out cthluedo.pdf --paper letter --backs')
    .action(printKit);
}
