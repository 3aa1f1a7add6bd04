import type { ReactElement, ReactNode } from 'react';
import { Sign } from './Sign.js';

export type KeyEntry = readonly [sample: ReactNode, meaning: string];

/** What the signs in a grid mean, and how to work it. */
export function GridKey({ entries }: { readonly entries: readonly KeyEntry[] }): ReactElement {
  const own: KeyEntry = [
    <Sign key="own" name="maybe" className="sign-own" />,
    'A ringed mark is your own. Tap a box to make one, and tap it again to change it.',
  ];
  return (
    <details className="pad-key">
      <summary>What the marks mean</summary>
      <ul>
        {[...entries, own].map(([sample, meaning]) => (
          <li key={meaning}>
            <span aria-hidden="true">{sample}</span>
            {meaning}
          </li>
        ))}
      </ul>
      <p>
        By keyboard: arrows move, and Page Up and Page Down jump. <kbd>Y</kbd> ticks, <kbd>X</kbd> crosses, <kbd>M</kbd>{' '}
        means maybe, <kbd>1</kbd> to <kbd>3</kbd> number a box, and <kbd>Delete</kbd> rubs out. Where there is a “Why?”,{' '}
        <kbd>Q</kbd> asks it.
      </p>
    </details>
  );
}
