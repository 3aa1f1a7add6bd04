import { parseAst } from 'vite';

// What came after iOS 15.4, Firefox 115 or Chromium 108, and what no compiler translates for them.

const METHODS = new Set(
  `toSorted toReversed toSpliced with groupBy withResolvers fromAsync isWellFormed toWellFormed union intersection
  difference symmetricDifference isSubsetOf isSupersetOf isDisjointFrom canParse checkVisibility showPopover
  requestSubmit showPicker startViewTransition toBase64 fromBase64 getOrInsert`.split(/\s+/),
);
const MEMBERS =
  /^(AbortSignal\.(any|timeout)|Intl\.(Segmenter|DurationFormat)|Promise\.try|RegExp\.escape|URL\.parse)$/;
const GLOBALS = /^(CompressionStream|DecompressionStream|OffscreenCanvas|requestIdleCallback)$/;
const ITERATORS = /^(keys|values|entries|matchAll)$/;
const ITERATOR_HELPERS = /^(map|filter|find|some|every|flatMap|reduce|forEach|take|drop|toArray)$/;
const LOOKBEHIND = /\(\?<[=!]/;

/** Each with what a `@supports` round it must name, for it to be an extra that older browsers do without. */
const STYLES: [used: RegExp, guard: RegExp][] = [
  [/:has\(/, /:has\(/],
  [/color-mix\(/, /color-mix\(/],
  [/@container|\dcq(w|h|i|b|min|max)\b/, /container|\dcq/],
  [/\bsubgrid\b/, /subgrid/],
  [/light-dark\(/, /light-dark\(/],
  [/\((from) (var|#)/, /\(from /],
  [/:nth-(last-)?child\([^)]* of /, / of /],
  [/\dr?lh\b/, /\dr?lh/],
  [/@(scope|property|starting-style)\b/, /^$/],
];

function* nodesOf(node) {
  if (typeof node !== 'object' || node === null) return;
  if (node.type) yield node;
  for (const child of Object.values(node)) yield* nodesOf(child);
}

function isTooNew(node, code: string): boolean {
  const { type, callee, regex } = node;
  if (regex) return LOOKBEHIND.test(regex.pattern) || regex.flags.includes('v');
  if (type === 'Literal' || type === 'TemplateElement') {
    const text = code.slice(node.start, node.end);
    return LOOKBEHIND.test(text) || text.includes(':has(');
  }
  if ((type !== 'CallExpression' && type !== 'NewExpression') || node.optional) return false;
  if (callee.type === 'Identifier') return GLOBALS.test(callee.name);
  const [owner, name] = [callee.object, callee.property?.name];
  if (METHODS.has(name) || MEMBERS.test(`${owner?.name}.${name}`)) return true;
  const maker = owner?.callee;
  const givesIterator =
    ITERATORS.test(maker?.property?.name) && (owner.arguments.length === 0 || maker.property.name === 'matchAll');
  return givesIterator && ITERATOR_HELPERS.test(name);
}

/** Quotes each use. A call with `?.` is taken to be an extra. */
export function tooNewInScript(code: string): string[] {
  const found = [...nodesOf(parseAst(code))].filter((node) => isTooNew(node, code));
  return found.map(({ start, end, callee }) =>
    code.slice(Math.max(start, (callee?.end ?? end) - 60), (callee?.end ?? end) + 30),
  );
}

export function tooNewInStyles(sheet: string): string[] {
  const open: string[] = [];
  const found: string[] = [];
  for (const [, text, sign] of sheet.matchAll(/([^{};]*)([{};])/g)) {
    if (sign === '{') open.push(text);
    const guards = open.filter((rule) => /^\s*@supports (?!not)/.test(rule));
    if (STYLES.some(([used, guard]) => used.test(text) && !guards.some((rule) => guard.test(rule)))) found.push(text);
    if (sign === '}') open.pop();
  }
  return found;
}
