import { type ReactElement, useMemo } from 'react';
import { cthluedoKnowledge } from '../../analysis/cthluedo-knowledge.js';
import type { GamePadProps } from './ClouPad.js';
import { cthluedoSheet } from './cthluedo-sheet.js';
import { FreeNotes } from './FreeNotes.js';
import { Grid } from './Grid.js';
import { GridKey, type KeyEntry } from './GridKey.js';
import { HelpPicker } from './HelpPicker.js';
import { reaches } from './help-levels.js';
import { KnownWeapons, Secrets } from './KnownPages.js';
import { Pad } from './Pad.js';
import { Sign } from './Sign.js';

const KEY: readonly KeyEntry[] = [
  [<Sign key="sign" name="yes" />, 'The Weapon is here. A number is its place in the pile.'],
  [<Sign key="sign" name="no" />, 'It is not here.'],
];

export function CthluedoPad({ sitting, level, pencil }: GamePadProps): ReactElement {
  const { setup, snapshot } = sitting;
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
      {helped && <KnownWeapons sitting={sitting} known={known} />}
      <GridKey entries={helped ? KEY : []} />
    </>
  );
  return (
    <Pad
      label="Notebook pages"
      corner={<HelpPicker allowed={sitting.help} pencil={pencil} />}
      pages={[
        { id: 'weapons', label: 'Weapons', content: weapons },
        helped && { id: 'secrets', label: 'Secrets', content: <Secrets sitting={sitting} known={known} /> },
        { id: 'notes', label: 'Notes', content: <FreeNotes pencil={pencil} /> },
      ]}
    />
  );
}
