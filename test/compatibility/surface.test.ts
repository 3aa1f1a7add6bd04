import { join } from 'node:path';
import ts from 'typescript';
import { expect, test } from 'vitest';
import { foulplay, root } from '../support/cli.js';
import { startServer } from '../support/server.js';

// A snapshot may gain lines. Losing or changing one breaks somebody's program.

/** The declaration of each export of the library, and of every type of ours that those mention. */
function publicTypes() {
  const entry = join(root, 'dist/index.d.ts');
  const program = ts.createProgram([entry], { module: ts.ModuleKind.NodeNext, noLib: true, types: [] });
  const checker = program.getTypeChecker();
  const printer = ts.createPrinter({ removeComments: true });
  const exported = checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(entry)));
  const declarations = new Set();
  const follow = (symbol) => {
    const target = symbol && symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;
    for (const declaration of target?.declarations ?? []) {
      const statement = ts.isVariableDeclaration(declaration) ? declaration.parent.parent : declaration;
      if (statement.parent && ts.isSourceFile(statement.parent)) declarations.add(statement);
    }
  };
  const visit = (node) =>
    void (ts.isIdentifier(node) ? follow(checker.getSymbolAtLocation(node)) : ts.forEachChild(node, visit));
  exported.forEach(follow);
  for (const declaration of declarations) visit(declaration);
  const texts = [...declarations].map((node) =>
    printer.printNode(ts.EmitHint.Unspecified, node, node.getSourceFile()).replace(/^(export )?(declare )?/, ''),
  );
  return `exports: ${exported
    .map(({ name }) => name)
    .sort()
    .join('\n  ')}\n\n${texts.sort().join('\n')}\n`;
}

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

test("the library's types are as released", async () => {
  await expect(publicTypes()).toMatchFileSnapshot('types.txt');
});

test('the commands and their flags are as released, and each has an example in its help', async () => {
  const usages = await usageOf();
  await expect(`${usages.map(({ line }) => line).join('\n')}\n`).toMatchFileSnapshot('flags.txt');
  for (const { help } of usages.filter(({ leaf }) => leaf)) expect(help).toMatch(/Examples?:\n\s+(\$ )?foulplay /);
});

test('the routes are as released', async ({ onTestFinished }) => {
  const server = await startServer();
  onTestFinished(() => server.stop());
  const { paths, components } = await (await fetch(`${server.url}/api/openapi.json`)).json();
  const withoutProse = (key, value) =>
    ['description', 'summary'].includes(key) && typeof value === 'string' ? undefined : value;
  const lines = [
    ...Object.entries(paths).flatMap(([path, methods]) =>
      Object.entries(methods).map(([method, route]) => [`${method} ${path}`, route]),
    ),
    ...Object.entries(components.schemas),
  ].map(([name, shape]) => `${name} ${JSON.stringify(shape, withoutProse)}\n`);
  await expect(lines.join('')).toMatchFileSnapshot('routes.txt');
});
