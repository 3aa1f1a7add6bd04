import { type ReactElement, type ReactNode, useState } from 'react';
import { Tabs } from '../../ui/Tabs.js';
import './Pad.css';

export interface PadPage {
  readonly id: string;
  readonly label: string;
  readonly content: ReactNode;
}

interface PadProps {
  readonly label: string;
  /** False stands for a page that the level of help leaves out. */
  readonly pages: readonly (PadPage | false)[];
  /** Beside the tabs. */
  readonly corner?: ReactNode;
}

/** A spiral-bound pad with index tabs. */
export function Pad({ label, pages, corner }: PadProps): ReactElement {
  const tabs = pages.filter((page) => page !== false);
  const [wanted, setWanted] = useState('');
  const open = tabs.find(({ id }) => id === wanted) ?? tabs[0];
  return (
    <div className={`pad paper ${corner ? 'pad-cornered' : ''}`}>
      {corner}
      <Tabs label={label} tabs={tabs} value={open?.id} onChange={setWanted} />
    </div>
  );
}
