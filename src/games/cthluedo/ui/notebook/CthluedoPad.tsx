import { type ReactElement, useMemo } from 'react';
import { FreeNotes } from '../../../../web/features/notebook/FreeNotes.js';
import { Grid } from '../../../../web/features/notebook/Grid.js';
import { GridKey, type KeyEntry } from '../../../../web/features/notebook/GridKey.js';
import type { GamePadProps } from '../../../../web/features/notebook/game-pad.js';
import { HelpPicker } from '../../../../web/features/notebook/HelpPicker.js';
import { reaches } from '../../../../web/features/notebook/help-levels.js';
import { Pad } from '../../../../web/features/notebook/Pad.js';
import { Sign } from '../../../../web/features/notebook/Sign.js';
import { padWords } from '../../../../web/features/notebook/words.js';
import { cthluedoKnowledge } from '../../analysis/knowledge.js';
import { KnownWeapons, Secrets } from './KnownPages.js';
import { cthluedoSheet } from './sheet.js';
import { weaponPadWords } from './words.js';

const KEY: readonly KeyEntry[] = [
  [<Sign key="sign" name="yes" />, weaponPadWords.keyYes()],
  [<Sign key="sign" name="no" />, weaponPadWords.keyNo()],
];

export default function CthluedoPad({ openGame, level, pencil, reader }: GamePadProps): ReactElement {
  const { setup, snapshot } = openGame;
  const reasoning = reaches(level, 'logic') ? 'deduced' : 'seen';
  const known = useMemo(
    () => cthluedoKnowledge(setup, snapshot.events, reasoning),
    [setup, snapshot.events, reasoning],
  );
  const sheet = useMemo(() => cthluedoSheet(setup, reader, known, level), [setup, reader, known, level]);
  const helped = level !== 'paper';
  const weapons = (
    <>
      <Grid sheet={sheet} pencil={pencil} edition={setup.edition} />
      {helped && <KnownWeapons openGame={openGame} known={known} reader={reader} />}
      <GridKey entries={helped ? KEY : []} reader={reader} />
    </>
  );
  return (
    <Pad
      label={padWords.pages()}
      corner={<HelpPicker allowed={openGame.help} pencil={pencil} />}
      pages={[
        { id: 'weapons', label: weaponPadWords.weapons(), content: weapons },
        helped && {
          id: 'secrets',
          label: weaponPadWords.secrets(),
          content: <Secrets openGame={openGame} known={known} reader={reader} />,
        },
        { id: 'notes', label: padWords.notes(), content: <FreeNotes pencil={pencil} /> },
      ]}
    />
  );
}
