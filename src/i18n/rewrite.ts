import { type MessageFormatElement, TYPE } from '@formatjs/icu-messageformat-parser';

type Elements = readonly MessageFormatElement[];

const PLAIN = 'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ';
const ACCENTED = 'àƀçðéƒĝĥîĵķļɱñöþǫŕšţûṽŵẋýžÅƁÇÐÉƑĜĤÎĴĶĻṀÑÖÞǪŔŠŢÛṼŴẊÝŽ';
const [ISOLATE, END_ISOLATE] = ['\u2068', '\u2069'];
/** Flags, paths, colours and dates. Among Arabic words, `--lan` would read as `lan--`. */
const TYPED_AS_SHOWN = /(?:--|\B[#/])\w+(?:[-./]\w+)*|\d+(?:-\d+)+/gi;

function rewrite(elements: Elements, leaf: (element: MessageFormatElement) => Elements): MessageFormatElement[] {
  return elements.flatMap((element): Elements => {
    if (element.type === TYPE.tag) return [{ ...element, children: rewrite(element.children, leaf) }];
    if (element.type !== TYPE.select && element.type !== TYPE.plural) return leaf(element);
    const options = Object.entries(element.options).map(([key, { value }]) => [key, { value: rewrite(value, leaf) }]);
    return [{ ...element, options: Object.fromEntries(options) }];
  });
}

function literal(value: string): MessageFormatElement {
  return { type: TYPE.literal, value };
}

/** Leaves no plain letter in a message, so that whatever bypassed the catalogue stands out on the screen. */
export function pseudo(elements: Elements): MessageFormatElement[] {
  const accent = (letter: string): string => ACCENTED.charAt(PLAIN.indexOf(letter));
  return rewrite(elements, (each) => [
    each.type === TYPE.literal ? literal(each.value.replace(/[a-z]/gi, accent)) : each,
  ]);
}

/** Keeps a name that runs the other way from disordering the sentence around it. */
export function isolated(text: string): string {
  return ISOLATE + text + END_ISOLATE;
}

/** An isolate runs the way of its first letter outside other isolates, so a phrase made only of names needs a mark. */
export function fromRight(phrase: string): string {
  return phrase.startsWith(ISOLATE) ? `\u200f${phrase}` : phrase;
}

export function withIsolatedValues(elements: Elements): MessageFormatElement[] {
  return rewrite(elements, (each) => {
    if (each.type === TYPE.literal) return [literal(each.value.replace(TYPED_AS_SHOWN, isolated))];
    return each.type === TYPE.argument ? [literal(ISOLATE), each, literal(END_ISOLATE)] : [each];
  });
}
