import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { foulplay } from '../support/cli.js';
import { startServer } from '../support/server.js';

// flags.txt and routes.txt are as released. There may be more now, but losing or changing any breaks somebody's program.
const released = (name) => readFileSync(new URL(name, import.meta.url), 'utf8').trim();
const lost = (before, now) => [...before].filter((fact) => !now.has(fact));

async function usageOf(...command) {
  const { stdout: help } = await foulplay(...command, '--help');
  const listed = (title, pattern) =>
    [...(help.split(`\n${title}:\n`)[1] ?? '').split('\n\n')[0].matchAll(pattern)].map(([, item]) => item);
  const subcommands = listed('Commands', /^ {2}([a-z-]+)/gm).filter((name) => name !== 'help');
  const own = {
    line: [help.split('\n')[0], ...listed('Options', /^ {2}(-.*?)(?: {2}|$)/gm).sort()].join('\n  '),
    help,
    leaf: subcommands.length === 0,
  };
  return [own, ...(await Promise.all(subcommands.sort().map((name) => usageOf(...command, name)))).flat()];
}

/** Each command with its arguments, and with each of its flags. */
function flagsIn(usages: string) {
  return new Set(
    usages.split(/\n(?=Usage)/).flatMap((usage) => {
      const [head, ...flags] = usage.split('\n  ');
      const command = head.replace(/ [[<].*/, '');
      const needed = [...head.matchAll(/<[^>]+?(\.\.\.)?>/g)].map(([, many]) => ` <argument${many ?? ''}>`).join('');
      const spellings = (flag) =>
        flag.match(/(?<![\w<[-])--?[\w-]+/g).map((name) => `${command} ${name}${flag.includes('<') ? ' <value>' : ''}`);
      return [command + needed, ...flags.flatMap(spellings)];
    }),
  );
}

/** What an OpenAPI document offers and what it demands, a fact a line, however its schemas are spelled. */
function factsOf(document) {
  const offers = new Set<string>();
  const demands = new Set<string>();
  const resolve = (node) =>
    node?.$ref
      ? resolve(
          node.$ref
            .split('/')
            .slice(1)
            .reduce((within, key) => within[key], document),
        )
      : node;
  const alternatives = (schema) => schema.anyOf ?? schema.oneOf ?? [];
  const requiredBy = (node) => {
    const schema = resolve(node);
    const each = alternatives(schema)
      .map(resolve)
      .filter(({ type }) => type !== 'null')
      .map(requiredBy);
    const common = (each[0] ?? []).filter((name) => each.every((names) => names.includes(name)));
    return [...(schema.required ?? []), ...(schema.allOf ?? []).flatMap(requiredBy), ...common];
  };
  const walk = (node, path, required, depth = 0, branch = false) => {
    const schema = resolve(node);
    if (!schema || depth > 12) return;
    const values = schema.enum ?? ('const' in schema ? [schema.const] : []);
    const types = [schema.type ?? [], values.map((value) => (value === null ? 'null' : typeof value))].flat(2);
    offers.add(path);
    for (const type of types) offers.add(`${path} is ${type === 'integer' ? 'number' : type}`);
    // A route may list only its own error codes, as long as some route still has each.
    for (const value of values) offers.add(`${path.replace(/^.* [45]\d\d\b/, 'errors')} may be ${value}`);
    if (!branch) for (const name of requiredBy(schema)) required.add(`${path} needs ${name}`);
    for (const part of [...alternatives(schema), ...(schema.allOf ?? [])]) walk(part, path, required, depth + 1, true);
    for (const [name, part] of Object.entries(schema.properties ?? {}))
      walk(part, `${path}.${name}`, required, depth + 1);
    walk(schema.items, `${path}[]`, required, depth + 1);
  };
  const json = (body) => resolve(body)?.content?.['application/json']?.schema;
  for (const [path, methods] of Object.entries(document.paths)) {
    for (const [method, route] of Object.entries(methods)) {
      const name = `${method} ${path}`;
      offers.add(name).add(`${name} is called ${route.operationId}`);
      for (const scheme of route.security?.length ? route.security : [{}])
        offers.add(`${name} admits ${Object.keys(scheme)[0] ?? 'anyone'}`);
      for (const parameter of (route.parameters ?? []).map(resolve)) {
        walk(parameter.schema, `${name} ${parameter.in} ${parameter.name}`, demands);
        if (parameter.required) demands.add(`${name} needs ${parameter.name}`);
      }
      walk(json(route.requestBody), `${name} body`, demands);
      for (const [status, response] of Object.entries(route.responses ?? {})) {
        offers.add(`${name} ${status}`);
        walk(json(response), `${name} ${status}`, offers);
      }
    }
  }
  return { offers, demands };
}

function releasedDocument() {
  const document = { paths: {}, components: { schemas: {} } };
  for (const [, first, path, shape] of released('routes.txt').matchAll(/^(\w+) (?:(\/\S*) )?(.+)$/gm)) {
    if (path) document.paths[path] = { ...document.paths[path], [first]: JSON.parse(shape) };
    else document.components.schemas[first] = JSON.parse(shape);
  }
  return document;
}

test('the released commands and flags are still there, and each command has an example in its help', async () => {
  const usages = await usageOf();
  expect(lost(flagsIn(released('flags.txt')), flagsIn(usages.map(({ line }) => line).join('\n')))).toEqual([]);
  for (const { help } of usages.filter(({ leaf }) => leaf)) expect(help).toMatch(/Examples?:\n\s+(\$ )?foulplay /);
});

test('the released routes, fields and statuses are still there, and demand no more', async ({ onTestFinished }) => {
  const server = await startServer();
  onTestFinished(() => server.stop());
  const before = factsOf(releasedDocument());
  const now = factsOf(await (await fetch(`${server.url}/api/openapi.json`)).json());
  expect(lost(before.offers, now.offers)).toEqual([]);
  // The release left the inside of an edition undescribed, so describing it demands nothing new.
  const wasDescribed = (path) => [...before.demands].some((demand) => demand.startsWith(`${path} needs `));
  expect(lost(now.demands, before.demands).filter((demand) => wasDescribed(demand.split(' needs ')[0]))).toEqual([]);
});
