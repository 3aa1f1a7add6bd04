import type { ReactElement } from 'react';
import { roomOf } from '../../../../board/board.js';
import type { Notes } from '../../../../solver/notes.js';
import { CardsPage } from '../../../../web/features/notebook/CardsPage.js';
import { FreeNotes } from '../../../../web/features/notebook/FreeNotes.js';
import type { GamePadProps } from '../../../../web/features/notebook/game-pad.js';
import { HelpPicker } from '../../../../web/features/notebook/HelpPicker.js';
import { Leads } from '../../../../web/features/notebook/Leads.js';
import { Pad } from '../../../../web/features/notebook/Pad.js';
import { TurnList } from '../../../../web/features/notebook/TurnList.js';
import { useDeduction } from '../../../../web/features/notebook/use-deduction.js';
import { padWords } from '../../../../web/features/notebook/words.js';
import type { ClouView } from '../../rules/types.js';
import { placeOf } from '../table/basics.js';
import { useNotes } from './use-notes.js';

function DealtPad({ openGame, level, pencil, reader, notes }: GamePadProps & { readonly notes: Notes }): ReactElement {
  const deducing = useDeduction(notes, level);
  const room = notes.me === null ? null : roomOf(placeOf(openGame.snapshot.view as ClouView, notes.me));
  return (
    <Pad
      label={padWords.pages()}
      corner={<HelpPicker allowed={openGame.help} pencil={pencil} />}
      pages={[
        {
          id: 'cards',
          label: padWords.cards(),
          content: <CardsPage {...{ notes, level, deducing, pencil, reader }} setup={openGame.setup} />,
        },
        level !== 'paper' && {
          id: 'turns',
          label: padWords.turns(),
          content: <TurnList reader={reader} notes={notes} />,
        },
        level === 'odds' && {
          id: 'leads',
          label: padWords.leads(),
          content: <Leads notes={notes} deducing={deducing} room={room} reader={reader} />,
        },
        { id: 'notes', label: padWords.notes(), content: <FreeNotes pencil={pencil} /> },
      ]}
    />
  );
}

export default function ClouPad(props: GamePadProps): ReactElement | null {
  const notes = useNotes(props.openGame);
  return notes && <DealtPad {...props} notes={notes} />;
}
