import type { ReactElement } from 'react';
import { longGameWarning } from '../../../../edition/check/long-game.js';
import { seatLimits } from '../../../../edition/edition.js';
import { GAME_NAMES, TRAITS } from '../../../../games/registries/traits.js';
import { t } from '../../../../i18n/format.js';
import type { EditionChoice } from '../../../../protocol/messages.js';
import { customEdition } from '../../../features/game/custom-edition.js';
import { EditionFile } from '../../../features/setup/EditionFile.js';
import { choiceOf } from '../../../features/setup/edition-choice.js';
import { gameSetups, type SettingsProps } from '../../../features/setup/games.js';
import { PresetPicker } from '../../../features/setup/PresetPicker.js';
import { type Preset, presetInForce, sameCards, settingsFor } from '../../../features/setup/presets.js';
import { ClockFields, HelpField, PaceField } from '../../../features/setup/settings-fields.js';
import { setupWords } from '../../../features/setup/words.js';
import { useTable } from '../../../transport/table-context.js';
import { Button } from '../../../ui/Button.js';
import { Fold } from '../../../ui/Fold.js';
import { Notice } from '../../../ui/Notice.js';
import { useStored } from '../../../ui/storage.js';
import { PushSwitch } from '../slow/PushSwitch.js';
import { SlowField } from '../slow/SlowField.js';
import { AnotherTable } from './AnotherTable.js';
import panel from './panel.module.css';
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

/** Those that suit the people who have come so far. */
function Presets({ edition, players, settings, onChange }: SettingsProps): ReactElement {
  const { act } = useTable();
  const presets = gameSetups
    .use(edition.game)
    .presets(edition)
    .filter((preset) => players <= (preset.players ?? seatLimits(preset.edition).max));
  const chosen = presetInForce(presets, edition, settings.rules);
  const choose = (preset: Preset): void => {
    if (!sameCards(preset.edition, edition)) void act({ type: 'edition', edition: choiceOf(preset.edition) });
    onChange(settingsFor(preset, chosen, settings));
  };
  return <PresetPicker presets={presets} value={chosen} onChange={choose} />;
}

/** Guests see the same settings as the host, but cannot change them. */
export function TableSettings(): ReactElement {
  const { mirror, isHost } = useTable();
  const { edition } = mirror;
  const { FirstPlayer, Placement, HouseRules } = gameSetups.use(edition.game);
  const warning = longGameWarning(edition);
  const fields = useSettings();
  return (
    <section className="panel stack" aria-labelledby="lobby-settings">
      <div className={panel.heading}>
        <h2 id="lobby-settings">{t(lobbyWords.game())}</h2>
        {!isHost && <p className="soft">{t(lobbyWords.setByHost())}</p>}
      </div>
      {warning && <Notice>{t(warning)}</Notice>}
      <fieldset disabled={!isHost}>
        <Presets {...fields} />
      </fieldset>
      <SlowField {...fields} />
      <PushSwitch />
      <Fold title={t(setupWords.more())}>
        {FirstPlayer && (
          <fieldset disabled={!isHost}>
            <FirstPlayer {...fields} />
          </fieldset>
        )}
        <div>
          {Placement && <Placement {...fields} />}
          <fieldset disabled={!isHost}>
            <Fold title={t(lobbyWords.houseRules())}>
              <HouseRules {...fields} />
            </Fold>
            <Fold title={t(lobbyWords.clocks())}>
              {!fields.settings.slow && <ClockFields {...fields} />}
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
      </Fold>
      <AnotherTable />
    </section>
  );
}
