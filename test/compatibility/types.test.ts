import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import ts from 'typescript';
import { expect, test } from 'vitest';
import { dist, scratchFolder } from '../support/cli.js';
import { fixture } from './released.js';

/** Programs get these from the library and hand them back, so they may gain required fields even as arguments. */
const MADE_BY_THE_LIBRARY = /^(Position|Refusal|ClouView|CthluedoView|Told)$/;

/**
 * What a program written against the released declarations would now trip over. Plain assignability would forbid a
 * union to grow, so each released member is matched with a present one. What the library gives keeps its fields, and
 * what it takes demands no new ones.
 */
function breaches(releasedFile: string, presentFile: string) {
  const options = { module: ts.ModuleKind.NodeNext, lib: ['lib.es2023.d.ts'], strict: true, types: [] };
  const program = ts.createProgram([releasedFile, presentFile], options);
  const checker = program.getTypeChecker();
  const { Object: OBJECT, Intersection, Literal, Null, Undefined, TypeParameter, Any } = ts.TypeFlags;
  const members = (type) => (type.isUnion() ? type.types : [type]);
  const optional = (symbol) => Boolean(symbol.flags & ts.SymbolFlags.Optional);
  const typeOf = (symbol) => checker.getTypeOfSymbol(symbol);
  const known = new Map();

  function compare(old, now, taken: boolean): string[] {
    const key = `${old.id} ${now.id} ${taken}`;
    if (known.has(key)) return known.get(key);
    known.set(key, []);
    const nothing = (type) => members(type).reduce((flags, each) => flags | (each.flags & (Null | Undefined)), 0);
    const found = members(old).flatMap((member) => {
      if (!taken && member.flags & (Null | Undefined)) return [];
      const tries = members(now).map((candidate) => compareMember(member, candidate, taken));
      return tries.sort((one, other) => one.length - other.length)[0];
    });
    if (!taken && nothing(now) & ~nothing(old)) found.push(' may now be missing');
    known.set(key, found);
    return found;
  }

  function compareMember(old, now, takes: boolean): string[] {
    const changed = [` was ${checker.typeToString(old)}, and is ${checker.typeToString(now)}`];
    const within = (step, found) => found.map((breach) => step + breach);
    if (now.flags & Any) return changed;
    if (old.flags & TypeParameter) return [];
    if (!(old.flags & (OBJECT | Intersection))) {
      const fits =
        takes || old.flags & Literal ? checker.isTypeAssignableTo(old, now) : checker.isTypeAssignableTo(now, old);
      return fits ? [] : changed;
    }
    if (!(now.flags & (OBJECT | Intersection))) return takes && checker.isTypeAssignableTo(old, now) ? [] : changed;
    const taken = takes && !MADE_BY_THE_LIBRARY.test(old.symbol?.name ?? '');
    if (checker.isArrayLikeType(old)) {
      const fixed = [old, now].map((type) => checker.isTupleType(type));
      const fits = checker.isArrayLikeType(now) && (taken ? fixed[0] || !fixed[1] : fixed[1] || !fixed[0]);
      return fits ? within('[]', compare(old.getNumberIndexType(), now.getNumberIndexType(), taken)) : changed;
    }
    if (old.symbol?.name === 'Generator') {
      if (now.symbol !== old.symbol) return changed;
      return compare(checker.getTypeArguments(old)[0], checker.getTypeArguments(now)[0], taken);
    }
    const [call] = old.getCallSignatures();
    if (call) {
      const tries = now
        .getCallSignatures()
        .map((present) => [
          ...(present.minArgumentCount > call.minArgumentCount ? [' needs more arguments'] : []),
          ...call.parameters.flatMap((parameter, index) =>
            present.parameters[index]
              ? within(`(${index})`, compare(typeOf(parameter), typeOf(present.parameters[index]), !taken))
              : [` lost argument ${index}`],
          ),
          ...within('()', compare(call.getReturnType(), present.getReturnType(), taken)),
        ]);
      return tries.sort((one, other) => one.length - other.length)[0] ?? changed;
    }
    const found = old.getProperties().flatMap((field) => {
      const present = now.getProperty(field.name);
      return within(`.${field.name}`, present ? compare(typeOf(field), typeOf(present), taken) : [' is gone']);
    });
    const demanded = now.getProperties().filter((field) => taken && !optional(field) && !old.getProperty(field.name));
    const [index, presentIndex] = [old, now].map((type) => type.getStringIndexType());
    if (index) found.push(...(presentIndex ? compare(index, presentIndex, taken) : changed));
    return [...found, ...demanded.map(({ name }) => `.${name} is now required`)];
  }

  const [released, present] = [releasedFile, presentFile].map((file) => {
    const symbols = checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(file)));
    return new Map(
      symbols.map((each) => [each.name, each.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(each) : each]),
    );
  });
  return [...released].flatMap(([name, old]) => {
    const kind = old.flags & ts.SymbolFlags.Value ? ts.SymbolFlags.Value : ts.SymbolFlags.Type;
    const now = present.get(name);
    if (!(now?.flags & kind)) return [`${name} is gone`];
    const read = kind === ts.SymbolFlags.Value ? typeOf : (symbol) => checker.getDeclaredTypeOfSymbol(symbol);
    return compare(read(old), read(now), false).map((breach) => name + breach);
  });
}

const RELEASED = fixture('release-1/index.d.ts.txt');

function declarations(text: string) {
  const file = join(scratchFolder(), 'index.d.mts');
  writeFileSync(file, text);
  return file;
}

test('a program written against the released types still compiles', () => {
  expect(breaches(declarations(RELEASED), join(dist, 'index.d.ts'))).toEqual([]);
});

test('that check allows additions, and nothing else', () => {
  const grown = RELEASED.replace('"hard"', '"hard", "expert"')
    .replace('type ClouEvent =', "type ClouEvent = { type: 'sighed' } |")
    .replace('interface Rules {', 'interface Rules { loadedDice?: boolean;')
    .replace(/interface (Refusal|Position|ClouView|Explanation) \{/g, '$& values: object;');
  const broken = grown
    .replace('readonly bits: number;', '')
    .replace('function readNotes(text: string', '$&, strict: boolean')
    .replace('interface BotSeat {', '$& name: string;');
  expect(breaches(declarations(RELEASED), declarations(broken)).sort()).toEqual([
    'Advice.bits is gone',
    'BotMaker(0).name is now required',
    expect.stringMatching(/^advise\(\)/),
    'createBot(1).name is now required',
    'readNotes needs more arguments',
  ]);
});
