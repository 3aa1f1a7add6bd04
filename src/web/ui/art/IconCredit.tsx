import type { ReactElement } from 'react';

export function IconCredit(): ReactElement {
  return (
    <span>
      Emblems by Lorc, Delapouite and the other artists of <a href="https://game-icons.net">game-icons.net</a>, under{' '}
      <a href="https://creativecommons.org/licenses/by/3.0/">CC BY 3.0</a>.
    </span>
  );
}
