import { createElement, Fragment, type ReactNode } from 'react';
import { parts, type Reader } from '../../i18n/format.js';
import type { Message } from '../../i18n/message.js';

type Wrappers = Readonly<Record<string, (inside: ReactNode) => ReactNode>>;

const together = (nodes: readonly ReactNode[]): ReactNode => createElement(Fragment, null, ...nodes);

/** A sentence with markup inside it, which stays one message. `<b>` needs no wrapper. */
export function rich(message: Message, wrappers: Wrappers = {}, reader: Reader = null): ReactNode {
  const all: Wrappers = { b: (inside) => <b>{inside}</b>, ...wrappers };
  const tags = Object.entries(all).map(([tag, wrap]) => [tag, (inside: ReactNode[]) => wrap(together(inside))]);
  return together(parts<ReactNode>(message, Object.fromEntries(tags), reader));
}
