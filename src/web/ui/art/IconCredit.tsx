import type { ReactElement } from 'react';
import { rich } from '../rich.js';
import { artWords } from './words.js';

export function IconCredit(): ReactElement {
  return (
    <span>
      {rich(artWords.iconCredit(), {
        site: (inside) => <a href="https://game-icons.net">{inside}</a>,
        licence: (inside) => <a href="https://creativecommons.org/licenses/by/3.0/">{inside}</a>,
      })}
    </span>
  );
}
