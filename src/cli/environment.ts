import { type Command, InvalidArgumentError, Option } from 'commander';
import envPaths from 'env-paths';

const YES = /^(1|true|yes|on)$/i;
const NO = /^(0|false|no|off)$/i;

export function dataOption(): Option {
  const usual = envPaths('foulplay', { suffix: '' }).data;
  return new Option('--data <folder>', 'where games are saved').default(usual, "your system's data folder");
}

interface Found {
  readonly source: string;
  readonly text: string;
}

function inEnvironment(option: Option): Found | undefined {
  const names = [
    `FOULPLAY_${option.name().toUpperCase().replaceAll('-', '_')}`,
    ...(option.name() === 'port' ? ['PORT'] : []),
  ];
  return names.map((source) => ({ source, text: process.env[source] ?? '' })).find(({ text }) => text !== '');
}

/**
 * PowerShell drops the `--` of `npm start -- --port 4000`. npm then keeps the flag, in the environment, and passes on
 * only the 4000.
 */
function keptByNpm(command: Command): Map<Option, Found> {
  const env = { ...process.env };
  // npm reads --lan as its own -l -a -n.
  if (env.npm_config_long && env.npm_config_all && env.npm_config_yes === '') env.npm_config_lan = 'true';
  const kept = new Map<Option, Found>();
  const loose = [...command.args];
  const bare: Option[] = [];
  for (const option of env.npm_lifecycle_event === 'start' ? command.options : []) {
    const text = env[`npm_config_${option.name().replace(/^no-/, '').replaceAll('-', '_')}`];
    if (text === undefined) continue;
    if (option.required && text === 'true') bare.push(option);
    else
      kept.set(option, {
        source: `--${option.name()}`,
        text: option.negate ? String(!YES.test(text)) : text || 'false',
      });
  }
  const [only] = bare;
  if (only && (bare.length > 1 || loose.length !== 1))
    command.error(`error: npm has parted the flags from their values. Join each with "=", as ${only.long}=VALUE`);
  if (only) kept.set(only, { source: `--${only.name()}`, text: loose.pop() ?? '' });
  if (loose.length > 0) command.error(`error: too many arguments for '${command.name()}'. It takes only flags.`);
  return kept;
}

function readValue(option: Option, text: string): unknown {
  if (!option.required) {
    if (!YES.test(text) && !NO.test(text)) throw new InvalidArgumentError('It must be true or false.');
    return YES.test(text) !== option.negate;
  }
  if (Array.isArray(option.defaultValue)) {
    const items = text.split(/[\s,]+/).filter(Boolean);
    return items.reduce((list: unknown, item) => option.parseArg?.(item, list), option.defaultValue);
  }
  return option.parseArg ? option.parseArg(text, undefined) : text;
}

/** Fills in each flag that was not typed. Commander's own way would take `FOULPLAY_LAN=false` for a yes. */
export function takeFromEnvironment(command: Command): void {
  const kept = keptByNpm(command);
  for (const option of command.options) {
    const found = kept.get(option) ?? inEnvironment(option);
    if (!found || command.getOptionValueSource(option.attributeName()) === 'cli') continue;
    try {
      command.setOptionValueWithSource(option.attributeName(), readValue(option, found.text), 'env');
    } catch (error) {
      if (!(error instanceof InvalidArgumentError)) throw error;
      command.error(`error: ${found.source} is invalid. ${error.message}`);
    }
  }
}
