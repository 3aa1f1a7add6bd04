import type { ReactElement } from 'react';
import { roomOf } from '../../../../board/board.js';
import type { HelpLevel } from '../../../../protocol/table.js';
import type { Notes } from '../../../../solver/notes.js';
import type { OpenGame } from '../../../../web/features/game/open-game.js';
import { placeOf } from '../../../../web/features/game/seats.js';
import { CardsPage } from '../../../../web/features/notebook/CardsPage.js';
import { FreeNotes } from '../../../../web/features/notebook/FreeNotes.js';
import { HelpPicker } from '../../../../web/features/notebook/HelpPicker.js';
import { Leads } from '../../../../web/features/notebook/Leads.js';
import { Pad } from '../../../../web/features/notebook/Pad.js';
import { TurnList } from '../../../../web/features/notebook/TurnList.js';
import { useDeduction } from '../../../../web/features/notebook/use-deduction.js';
import type { Pencil } from '../../../../web/features/notebook/use-pencil.js';
import { useNotes } from './use-notes.js';

export interface GamePadProps {
  readonly openGame: OpenGame;
  readonly level: HelpLevel;
  readonly pencil: Pencil;
}

function DealtPad({ openGame, level, pencil, notes }: GamePadProps & { readonly notes: Notes }): ReactElement {
  const deducing = useDeduction(notes, level);
  const room = notes.me === null ? null : roomOf(placeOf(openGame.snapshot.view, notes.me));
  return (
    <Pad
      label="Notebook pages"
      corner={<HelpPicker allowed={openGame.help} pencil={pencil} />}
      pages={[
        {
          id: 'cards',
          label: 'Cards',
          content: <CardsPage {...{ notes, level, deducing, pencil }} setup={openGame.setup} />,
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
  const notes = useNotes(props.openGame);
  return notes && <DealtPad {...props} notes={notes} />;
}
