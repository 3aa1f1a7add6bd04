import { type ReactElement, useMemo } from 'react';
import { FreeNotes } from '../../../../web/features/notebook/FreeNotes.js';
import { Grid } from '../../../../web/features/notebook/Grid.js';
import { GridKey, type KeyEntry } from '../../../../web/features/notebook/GridKey.js';
import { HelpPicker } from '../../../../web/features/notebook/HelpPicker.js';
import { reaches } from '../../../../web/features/notebook/help-levels.js';
import { Pad } from '../../../../web/features/notebook/Pad.js';
import { Sign } from '../../../../web/features/notebook/Sign.js';
import type { GamePadProps } from '../../../clou/ui/notebook/ClouPad.js';
import { cthluedoKnowledge } from '../../analysis/knowledge.js';
import { KnownWeapons, Secrets } from './KnownPages.js';
import { cthluedoSheet } from './sheet.js';

const KEY: readonly KeyEntry[] = [
  [<Sign key="sign" name="yes" />, 'The Weapon is here. A number is its place in the pile.'],
  [<Sign key="sign" name="no" />, 'It is not here.'],
];

export function CthluedoPad({ openGame, level, pencil }: GamePadProps): ReactElement {
  const { setup, snapshot } = openGame;
  const { me } = snapshot.view;
  const reasoning = reaches(level, 'logic') ? 'deduced' : 'seen';
  const known = useMemo(
    () => cthluedoKnowledge(setup, snapshot.events, reasoning),
    [setup, snapshot.events, reasoning],
  );
  const sheet = useMemo(() => cthluedoSheet(setup, me, known, level), [setup, me, known, level]);
  const helped = level !== 'paper';
  const weapons = (
    <>
      <Grid sheet={sheet} pencil={pencil} edition={setup.edition} />
      {helped && <KnownWeapons openGame={openGame} known={known} />}
      <GridKey entries={helped ? KEY : []} />
    </>
  );
  return (
    <Pad
      label="Notebook pages"
      corner={<HelpPicker allowed={openGame.help} pencil={pencil} />}
      pages={[
        { id: 'weapons', label: 'Weapons', content: weapons },
        helped && { id: 'secrets', label: 'Secrets', content: <Secrets openGame={openGame} known={known} /> },
        { id: 'notes', label: 'Notes', content: <FreeNotes pencil={pencil} /> },
      ]}
    />
  );
}
