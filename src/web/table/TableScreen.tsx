import type { ReactNode } from 'react';
import type { Sitting } from './sitting.js';
import type { TableSlots } from './slots.js';

export interface TableScreenProps extends TableSlots {
  readonly sitting: Sitting;
}

export function TableScreen({ sitting, notice, actions }: TableScreenProps): ReactNode {
  return (
    <main>
      <h1>{sitting.setup.edition.title}</h1>
      {notice}
      {actions}
    </main>
  );
}
