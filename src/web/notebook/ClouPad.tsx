import type { ReactElement } from 'react';
import { roomOf } from '../../board/board.js';
import type { HelpLevel } from '../../protocol/table.js';
import type { Notes } from '../../solver/notes.js';
import { placeOf } from '../table/seats.js';
import type { Sitting } from '../table/sitting.js';
import { CardsPage } from './CardsPage.js';
import { FreeNotes } from './FreeNotes.js';
import { HelpPicker } from './HelpPicker.js';
import { Leads } from './Leads.js';
import { Pad } from './Pad.js';
import { TurnList } from './TurnList.js';
import { useDeduction } from './use-deduction.js';
import type { Pencil } from './use-jottings.js';
import { useNotes } from './use-notes.js';

export interface GamePadProps {
  readonly sitting: Sitting;
  readonly level: HelpLevel;
  readonly pencil: Pencil;
}

function DealtPad({ sitting, level, pencil, notes }: GamePadProps & { readonly notes: Notes }): ReactElement {
  const deducing = useDeduction(notes, level);
  const room = notes.me === null ? null : roomOf(placeOf(sitting.snapshot.view, notes.me));
  return (
    <Pad
      label="Notebook pages"
      corner={<HelpPicker allowed={sitting.help} pencil={pencil} />}
      pages={[
        {
          id: 'cards',
          label: 'Cards',
          content: <CardsPage {...{ notes, level, deducing, pencil }} setup={sitting.setup} />,
        },
        level !== 'paper' && { id: 'turns', label: 'Turns', content: <TurnList notes={notes} /> },
        level === 'odds' && {
          id: 'leads',
          label: 'Leads',
          content: <Leads notes={notes} deducing={deducing} room={room} />,
        },
        { id: 'notes', label: 'Notes', content: <FreeNotes pencil={pencil} /> },
      ]}
    />
  );
}

export function ClouPad(props: GamePadProps): ReactElement | null {
  const notes = useNotes(props.sitting);
  return notes && <DealtPad {...props} notes={notes} />;
}
