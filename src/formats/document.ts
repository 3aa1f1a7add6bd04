import {
  Composer,
  type CST,
  type ErrorCode,
  isAlias,
  isMap,
  isNode,
  isScalar,
  isSeq,
  Lexer,
  LineCounter,
  type Node,
  Parser,
  type Scalar,
  type YAMLMap,
} from 'yaml';
import { accept, type Outcome, type Problem, problem, refuse, refuseAll } from '../core/refusal.js';
import type { Message } from '../i18n/message.js';
import { quote } from './names.js';
import { withPlainSpaces } from './no-break-spaces.js';
import type { Path } from './values.js';
import { fileWords } from './words.js';

/** A YAML or JSON file. */
export interface Document {
  /** Objects, lists, null and text. Every other scalar is the text that was typed, so `007` and `No` survive. */
  readonly data: unknown;
  /** The line, from 1, of a value; if it is missing, of the nearest value around it. */
  lineOf(path: Path): number;
}

const MAX_TOKENS = 100_000;
const MAX_DEPTH = 20;
const MAX_VALUES = 50_000;
const MAX_LINES = 50_000;
const MAX_SYNTAX_ERRORS = 5;

/** The library reads double quotes a letter at a time, which is slow for a picture. Single quotes mean the same here. */
function quickToRead(lexeme: string): string {
  const isLongAndPlain = lexeme.length > 1000 && /^"[^"'\\\n]*"$/.test(lexeme);
  return isLongAndPlain ? `'${lexeme.slice(1, -1)}'` : lexeme;
}

/** Watches the parser token by token, since a hostile file must be dropped before it has been built. */
function parse(text: string, lines: LineCounter): Outcome<CST.Token[]> {
  const parser = new Parser(lines.addNewLine);
  const tokens: CST.Token[] = [];
  let count = 0;
  lines.addNewLine(0);
  for (const lexeme of new Lexer().lex(text)) {
    tokens.push(...parser.next(quickToRead(lexeme)));
    if (++count > MAX_TOKENS) return refuse('too-large', fileWords.tooManyTokens({ most: MAX_TOKENS }));
    if (parser.stack.length > MAX_DEPTH) return refuse('too-large', fileWords.tooDeep({ most: MAX_DEPTH }));
    // Each error costs a stack trace, and the first few say all that there is to say.
    if (tokens.at(-1)?.type === 'error' && tokens.length > 100) break;
  }
  return accept([...tokens, ...parser.end()]);
}

/** Turns nodes into plain data, counting what aliases expand to. */
class Unpacker {
  readonly problems: Problem[] = [];
  private readonly anchors = new Map<string, unknown>();
  private readonly weights = new Map<string, { values: number; letters: number }>();
  values = 0;
  letters = 0;

  constructor(
    private readonly lineAt: (node: Node) => number,
    private readonly json: boolean,
  ) {}

  /** `named` is true where only a name makes sense, so that a player called null is one. */
  unpack(node: unknown, named = false): unknown {
    if (!isNode(node)) return null;
    if (isAlias(node)) return this.recall(node, node.source);
    const { values, letters } = this;
    this.values++;
    let value: unknown;
    if (isScalar(node)) value = this.scalar(node, named);
    else value = isMap(node) ? this.fields(node) : node.items.map((item) => this.unpack(item, true));
    if (node.anchor) {
      this.anchors.set(node.anchor, value);
      this.weights.set(node.anchor, { values: this.values - values, letters: this.letters - letters });
    }
    return value;
  }

  private recall(node: Node, anchor: string): unknown {
    const weight = this.weights.get(anchor);
    if (!weight) this.fault(node, fileWords.unknownAlias({ alias: quote(`*${anchor}`) }));
    this.values += weight?.values ?? 0;
    this.letters += weight?.letters ?? 0;
    return this.anchors.get(anchor) ?? null;
  }

  private scalar(node: Scalar, named: boolean): string | null {
    const text = node.source ?? '';
    this.letters += text.length;
    const nothing = text === '' || ((text === 'null' || text === '~') && (this.json || !named));
    return node.type === 'PLAIN' && nothing ? null : text;
  }

  private fields(node: YAMLMap): Record<string, unknown> {
    const fields = new Map<string, unknown>();
    for (const pair of node.items) {
      const key = this.unpack(pair.key, true);
      const place = isNode(pair.key) ? pair.key : node;
      if (typeof key !== 'string') this.fault(place, fileWords.keyNotPlain());
      else if (fields.has(key)) this.fault(place, fileWords.keyTwice({ key: quote(key) }));
      else fields.set(key, this.unpack(pair.value, key === 'name'));
    }
    return Object.fromEntries(fields);
  }

  private fault(node: Node, reason: Message): void {
    if (this.problems.length < MAX_SYNTAX_ERRORS)
      this.problems.push(problem(reason, fileWords.line({ line: this.lineAt(node) })));
  }
}

/** A field is where its key is, since a list or a board begins on the line below. */
function offsetOf(root: unknown, path: Path): number {
  let node = root;
  let marker = root;
  for (const step of path) {
    const pair = isMap(node) ? node.items.find(({ key }) => isScalar(key) && key.source === step) : undefined;
    const item = isSeq(node) && typeof step === 'number' ? node.items[step] : undefined;
    if (!pair && !item) break;
    node = pair ? pair.value : item;
    marker = pair ? pair.key : item;
  }
  return (isNode(marker) && marker.range?.[0]) || 0;
}

function syntaxProblem(offset: number, code: ErrorCode, cause: string, lines: LineCounter): Problem {
  const reason = fileWords.syntax({ cause: cause.slice(0, 120).replace(/\p{Cc}/gu, ' '), kind: code });
  return problem(reason, fileWords.line({ line: lines.linePos(offset).line }));
}

type Source = number | readonly [number] | { readonly offset: number };

function offsetOfSource(source: Source): number {
  if (typeof source === 'number') return source;
  return 'offset' in source ? source.offset : source[0];
}

/** The first two documents. Left to itself, the composer would build an Error for each of a million mistakes. */
function compose(tokens: readonly CST.Token[], length: number, lines: LineCounter): Outcome<(Node | null)[]> {
  const problems: Problem[] = [];
  const enough = new Error('Enough syntax errors');
  const onError = (source: Source, code: ErrorCode, cause: string, warning?: boolean): void => {
    if (warning) return;
    if (problems.length === MAX_SYNTAX_ERRORS) throw enough;
    problems.push(syntaxProblem(offsetOfSource(source), code, cause, lines));
  };
  const composer = new Composer({ schema: 'failsafe', uniqueKeys: false, resolveKnownTags: false });
  Object.assign(composer, { onError });
  try {
    const [first, second] = composer.compose(tokens, true, length);
    for (const { pos, code, message } of first?.errors ?? []) onError(pos[0], code, message);
    if (problems.length === 0) return accept([first?.contents ?? null, second?.contents ?? null]);
  } catch (error) {
    if (error !== enough) throw error;
  }
  return refuseAll(
    'malformed',
    problems.filter(({ where }, index) => where !== problems[index - 1]?.where),
  );
}

/** Reads YAML or JSON that nobody has vouched for. `maxLength` is in characters, with aliases written out. */
export function readDocument(source: string, maxLength = 2 ** 20): Outcome<Document> {
  if (source.length > maxLength) return refuse('too-large', fileWords.tooLong({ most: Math.round(maxLength / 1024) }));
  if (source.split(/[\r\n]/, 2 * MAX_LINES).length === 2 * MAX_LINES)
    return refuse('too-large', fileWords.tooManyLines());
  const text = withPlainSpaces(source.replace(/\r\n?/g, '\n'));
  const lines = new LineCounter();
  const tokens = parse(text, lines);
  if (!tokens.ok) return tokens;
  const composed = compose(tokens.value, text.length, lines);
  if (!composed.ok) return composed;
  const [root, second] = composed.value;
  const lineAt = (node: Node): number => lines.linePos(node.range?.[0] ?? 0).line;
  if (second && !(isScalar(second) && second.source === '')) {
    return refuseAll('malformed', [problem(fileWords.secondDocument(), fileWords.line({ line: lineAt(second) }))]);
  }
  const unpacker = new Unpacker(lineAt, /^\s*\{\s*"/.test(text));
  const data = unpacker.unpack(root);
  if (unpacker.values > MAX_VALUES || unpacker.letters > maxLength)
    return refuse('too-large', fileWords.tooManyAliases());
  if (unpacker.problems.length > 0) return refuseAll('malformed', unpacker.problems);
  if (data === null) return refuse('malformed', fileWords.empty());
  return accept({ data, lineOf: (path) => lines.linePos(offsetOf(root, path)).line });
}
