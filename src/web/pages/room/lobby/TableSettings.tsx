import type { ReactElement } from 'react';
import { longGameWarning } from '../../../../edition/check/long-game.js';
import { GAME_NAMES, TRAITS } from '../../../../games/registries/traits.js';
import { t } from '../../../../i18n/format.js';
import type { EditionChoice } from '../../../../protocol/messages.js';
import { customEdition } from '../../../features/game/custom-edition.js';
import { EditionFile } from '../../../features/setup/EditionFile.js';
import { gameSetups } from '../../../features/setup/games.js';
import { ClockFields, HelpField, PaceField } from '../../../features/setup/settings-fields.js';
import { useTable } from '../../../transport/table-context.js';
import { BoxArt } from '../../../ui/art/BoxArt.js';
import { Button } from '../../../ui/Button.js';
import { Fold } from '../../../ui/Fold.js';
import { Notice } from '../../../ui/Notice.js';
import { useStored } from '../../../ui/storage.js';
import { AnotherTable } from './AnotherTable.js';
import panel from './panel.module.css';
import styles from './TableSettings.module.css';
import { useSettings } from './use-settings.js';
import { lobbyWords } from './words.js';

function EditionChooser(): ReactElement {
  const { act } = useTable();
  const custom = useStored(customEdition);
  const choose = (edition: EditionChoice): void => void act({ type: 'edition', edition });
  return (
    <div className="row">
      {GAME_NAMES.map((game) => (
        <Button key={game} onClick={() => choose(game)}>
          {TRAITS[game].title}
        </Button>
      ))}
      {custom && <Button onClick={() => choose({ file: custom })}>{custom.title}</Button>}
      <EditionFile onEdition={(file) => choose({ file })} />
    </div>
  );
}

/** Guests see the same settings as the host, but cannot change them. */
export function TableSettings(): ReactElement {
  const { mirror, isHost } = useTable();
  const { edition } = mirror;
  const { game } = edition;
  const { Presets, FirstPlayer, Placement, HouseRules } = gameSetups.use(game);
  const warning = longGameWarning(edition);
  const fields = useSettings();
  return (
    <section className="panel stack" aria-labelledby="lobby-settings">
      <div className={panel.heading}>
        <h2 id="lobby-settings">{t(lobbyWords.game())}</h2>
        {!isHost && <p className="soft">{t(lobbyWords.setByHost())}</p>}
      </div>
      <BoxArt game={game} className={styles.lid} />
      {warning && <Notice>{t(warning)}</Notice>}
      <fieldset disabled={!isHost}>
        {FirstPlayer && <FirstPlayer {...fields} />}
        {Presets && <Presets {...fields} />}
      </fieldset>
      <div>
        {Placement && <Placement {...fields} />}
        <fieldset disabled={!isHost}>
          <Fold title={t(lobbyWords.houseRules())}>
            <HouseRules {...fields} />
          </Fold>
          <Fold title={t(lobbyWords.clocks())}>
            <ClockFields {...fields} />
            <HelpField {...fields} />
            <PaceField {...fields} />
          </Fold>
          {isHost && (
            <Fold title={t(lobbyWords.changeEdition())}>
              <EditionChooser />
            </Fold>
          )}
        </fieldset>
      </div>
      <AnotherTable />
    </section>
  );
}
