import type { ReactElement } from 'react';
import { longGameWarning } from '../../../../edition/check/long-game.js';
import { FirstPlayer, StartingDoors, WeaponRooms } from '../../../../games/clou/ui/setup/Arrangement.js';
import type { EditionChoice } from '../../../../protocol/messages.js';
import { customEdition } from '../../../features/game/custom-edition.js';
import { EditionFile } from '../../../features/setup/EditionFile.js';
import { HouseRuleFields, PresetField } from '../../../features/setup/RulesFields.js';
import { ClockFields, HelpField, PaceField } from '../../../features/setup/settings-fields.js';
import { useTable } from '../../../transport/table-context.js';
import { BoxArt } from '../../../ui/art/BoxArt.js';
import { Button } from '../../../ui/Button.js';
import { Fold } from '../../../ui/Fold.js';
import { Notice } from '../../../ui/Notice.js';
import { useStored } from '../../../ui/storage.js';
import { AnotherTable } from './AnotherTable.js';
import { useSettings } from './use-settings.js';

function EditionChooser(): ReactElement {
  const { act } = useTable();
  const custom = useStored(customEdition);
  const choose = (edition: EditionChoice): void => void act({ type: 'edition', edition });
  return (
    <div className="row">
      <Button onClick={() => choose('clou')}>Clou</Button>
      <Button onClick={() => choose('cthluedo')}>Cthluedo</Button>
      {custom && <Button onClick={() => choose({ file: custom })}>{custom.title}</Button>}
      <EditionFile onEdition={(file) => choose({ file })} />
    </div>
  );
}

/** Guests see the same settings as the host, but cannot change them. */
export function TableSettings(): ReactElement {
  const { mirror, mine, isHost } = useTable();
  const { edition } = mirror;
  const { game } = edition;
  const warning = longGameWarning(edition);
  const fields = useSettings();
  return (
    <section className="panel stack" aria-labelledby="lobby-settings">
      <div className="lobby-heading">
        <h2 id="lobby-settings">The game</h2>
        {!isHost && <p className="soft">as the host has set it</p>}
      </div>
      <BoxArt game={game} className="lobby-lid" />
      {warning && <Notice>{warning}</Notice>}
      <fieldset disabled={!isHost}>
        {game === 'clou' ? <FirstPlayer {...fields} /> : <PresetField {...fields} />}
      </fieldset>
      <div>
        {game === 'clou' && mine.length > 0 && (
          <Fold title="Starting doors">
            <StartingDoors />
          </Fold>
        )}
        <fieldset disabled={!isHost}>
          {game === 'clou' && (
            <Fold title="Where the weapons begin">
              <WeaponRooms {...fields} />
            </Fold>
          )}
          <Fold title="House rules">
            <HouseRuleFields {...fields} />
          </Fold>
          <Fold title="Clocks, help and speed">
            <ClockFields {...fields} />
            <HelpField {...fields} />
            <PaceField {...fields} />
          </Fold>
          {isHost && (
            <Fold title="Change the edition">
              <EditionChooser />
            </Fold>
          )}
        </fieldset>
      </div>
      <AnotherTable />
    </section>
  );
}
