import { type FormEvent, type ReactElement, useState } from 'react';
import { type Refusal, reasonOf } from '../../../core/refusal.js';
import { BUILT_IN } from '../../../edition/built-in.js';
import { type Edition, type GameName, seatLimits } from '../../../edition/edition.js';
import { GAME_NAMES, TRAITS } from '../../../games/registries/traits.js';
import { t } from '../../../i18n/format.js';
import { MOST_GUESTS, MOST_ROUNDS, type PartyPlan, suggestForm, suggestSeats } from '../../../protocol/party.js';
import { DEFAULT_SETTINGS, type Settings } from '../../../protocol/table.js';
import { customEdition } from '../../features/game/custom-edition.js';
import { PlanFields } from '../../features/party/PlanFields.js';
import { EditionFile } from '../../features/setup/EditionFile.js';
import { choiceOf } from '../../features/setup/edition-choice.js';
import { gameSetups } from '../../features/setup/games.js';
import { PresetPicker } from '../../features/setup/PresetPicker.js';
import { type Preset, presetInForce, settingsFor } from '../../features/setup/presets.js';
import { StartBar } from '../../features/setup/StartBar.js';
import { ClockFields, HelpField } from '../../features/setup/settings-fields.js';
import { goToNewTable } from '../../transport/new-table.js';
import { Button } from '../../ui/Button.js';
import { Fold } from '../../ui/Fold.js';
import { Choices, TextField } from '../../ui/fields.js';
import { Notice } from '../../ui/Notice.js';
import { Page } from '../../ui/Page.js';
import { useStored } from '../../ui/storage.js';
import { newPartyWords } from './words.js';

const USUAL_GUESTS = '20';
const USUAL_MINUTES = 20;

interface Chosen {
  readonly source: GameName | 'own';
  /** As it was chosen, and as a way to play may have cut it down. */
  readonly given: Edition;
  readonly edition: Edition;
  readonly settings: Settings;
}

/** One slow guest would keep a whole room waiting, so a party has a clock. */
function choose(source: Chosen['source'], edition: Edition): Chosen {
  const settings = { ...DEFAULT_SETTINGS, rules: TRAITS[edition.game].usualRules, turnClock: 60, questionTimeout: 30 };
  return { source, given: edition, edition, settings };
}

export default function NewPartyPage(): ReactElement {
  const own = useStored(customEdition);
  const [chosen, setChosen] = useState(() => choose('clou', BUILT_IN.clou));
  const [count, setCount] = useState(USUAL_GUESTS);
  const [wishes, setWishes] = useState<Partial<PartyPlan>>({});
  const [busy, setBusy] = useState(false);
  const [fault, setFault] = useState<Refusal | null>(null);
  const { source, given, edition, settings } = chosen;
  const { game } = edition;
  const { HouseRules, presets } = gameSetups.use(game);

  const guests = Math.max(0, Math.round(Number(count) || 0));
  const limits = seatLimits(edition);
  const form = wishes.form ?? suggestForm(guests, limits.max);
  const seats = Math.max(limits.min, Math.min(limits.max, wishes.seats ?? suggestSeats(form, guests, limits)));
  const plan = { rounds: MOST_ROUNDS, minutes: USUAL_MINUTES, ...wishes, form, seats };
  const ways = presets(given).filter(({ players }) => !players);
  const way = presetInForce(ways, edition, settings.rules);
  const onChange = (change: Partial<Settings>): void => setChosen({ ...chosen, settings: { ...settings, ...change } });
  const fields = { game, edition, players: seats, settings, onChange };
  const editions = [
    ...GAME_NAMES.map((name) => ({ value: name, label: TRAITS[name].title })),
    ...(own ? [{ value: 'own', label: own.title } as const] : []),
  ];

  const playThus = (preset: Preset): void =>
    setChosen({ ...chosen, edition: preset.edition, settings: { ...settings, ...settingsFor(preset, way, settings) } });
  const open = async (event: FormEvent): Promise<void> => {
    event.preventDefault();
    if (busy) return;
    setBusy(true);
    setFault(await goToNewTable({ edition: choiceOf(edition), players: [], settings, party: plan }));
    setBusy(false);
  };

  return (
    <Page
      title={t(newPartyWords.title())}
      lead={t(newPartyWords.lead({ max: MOST_GUESTS }))}
      game={game}
      width="narrow"
    >
      <form className="panel stack" onSubmit={open}>
        <TextField
          label={t(newPartyWords.guests())}
          hint={t(newPartyWords.guestsHint())}
          type="number"
          min={1}
          max={MOST_GUESTS}
          value={count}
          onChange={setCount}
        />
        <Choices<Chosen['source']>
          compact
          label={t(newPartyWords.edition())}
          value={source}
          options={editions}
          onChange={(value) => setChosen(choose(value, value === 'own' ? (own ?? given) : BUILT_IN[value]))}
        />
        <PlanFields {...{ edition, guests, plan }} onChange={(change) => setWishes({ ...wishes, ...change })} />
        <PresetPicker presets={ways} value={way} onChange={playThus} />
        <Fold title={t(newPartyWords.more())}>
          <HouseRules {...fields} />
          <HelpField {...fields} />
          <ClockFields {...fields} />
          <EditionFile onEdition={(opened) => setChosen(choose('own', opened))} />
        </Fold>
        <StartBar>
          {fault && <Notice tone="error">{t(reasonOf(fault))}</Notice>}
          <Button type="submit" variant="primary" large aria-disabled={busy}>
            {t(newPartyWords.open())}
          </Button>
        </StartBar>
      </form>
    </Page>
  );
}
