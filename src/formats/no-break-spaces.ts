const NO_BREAK = /[\u00a0\u2007\u202f]/g;
const QUOTED_OR_SPACES = /"[^"\n]*"|[ \u00a0\u2007\u202f]+/g;
/** The start of a line with its dashes, a bracket or a comma, and perhaps a field's name after it. */
const SYNTAX_BEFORE = /(\n[\s-]*|[,[\]{}]\s*)("?\w+"?:)?$/;
const SYNTAX_AFTER = /[\n,\]}#]/;

/** Mail and web pages turn spaces into no-break ones, which YAML takes for letters. Those inside a name stay. */
export function withPlainSpaces(source: string): string {
  if (source.search(NO_BREAK) < 0) return source;
  const text = `\n${source}\n`;
  const mend = (found: string, start: number): string => {
    if (found.startsWith('"') || found.search(NO_BREAK) < 0) return found;
    const isSyntax =
      SYNTAX_AFTER.test(text.charAt(start + found.length)) ||
      SYNTAX_BEFORE.test(text.slice(Math.max(0, start - 60), start));
    return isSyntax ? ' '.repeat(found.length) : found;
  };
  return text.replace(QUOTED_OR_SPACES, mend).slice(1, -1);
}
