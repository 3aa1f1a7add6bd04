import { type FormEvent, type ReactElement, useState } from 'react';
import { useParams } from 'wouter';
import type { Level } from '../../../bots/bot.js';
import { range } from '../../../core/lists.js';
import { type Refusal, reasonOf } from '../../../core/refusal.js';
import { BUILT_IN } from '../../../edition/built-in.js';
import { longGameWarning } from '../../../edition/check/long-game.js';
import { type Edition, seatLimits } from '../../../edition/edition.js';
import { isGameName } from '../../../games/registries/traits.js';
import { t } from '../../../i18n/format.js';
import { locale } from '../../../i18n/language.js';
import { LIMITS } from '../../../protocol/limits.js';
import type { Settings } from '../../../protocol/table.js';
import { customEdition } from '../../features/game/custom-edition.js';
import { useRetelling } from '../../features/game/use-retelling.js';
import { PrintButton } from '../../features/print/PrintButton.js';
import { EditionFile } from '../../features/setup/EditionFile.js';
import { choiceOf } from '../../features/setup/edition-choice.js';
import { gameSetups } from '../../features/setup/games.js';
import { PiecePicker } from '../../features/setup/PiecePicker.js';
import { Pitch } from '../../features/setup/Pitch.js';
import { PresetPicker } from '../../features/setup/PresetPicker.js';
import { myBotLevel, myName } from '../../features/setup/profile.js';
import { rulesPath } from '../../features/setup/rules-path.js';
import { StartBar } from '../../features/setup/StartBar.js';
import { HelpField, levelChoices, PaceField } from '../../features/setup/settings-fields.js';
import { goToNewTable } from '../../transport/new-table.js';
import { Button, LinkButton } from '../../ui/Button.js';
import { classes } from '../../ui/classes.js';
import { Fold } from '../../ui/Fold.js';
import { Choices, TextField } from '../../ui/fields.js';
import { Glyph } from '../../ui/Glyph.js';
import { NotFound } from '../../ui/NotFound.js';
import { Notice } from '../../ui/Notice.js';
import { navigate } from '../../ui/navigation.js';
import { Page } from '../../ui/Page.js';
import { useStored } from '../../ui/storage.js';
import { GamePreview } from './GamePreview.js';
import styles from './SetupPage.module.css';
import { type Planning, usePlan } from './use-plan.js';
import { setupPageWords } from './words.js';

function BotFields({ plan, level }: { readonly plan: Planning; readonly level: Level }): ReactElement {
  const { min, max } = seatLimits(plan.edition);
  const counts = range(max).slice(min - 1);
  const chooseLevel = (chosen: Level): void => {
    myBotLevel.set(chosen);
    plan.change({ level: undefined });
  };
  return (
    <div className={styles.bots}>
      <Choices
        compact
        label={t(setupPageWords.bots())}
        value={plan.bots}
        options={counts.map((value) => ({ value, label: value.toLocaleString(locale()) }))}
        onChange={(bots) => plan.change({ bots })}
      />
      <Choices
        compact
        label={t(setupPageWords.level())}
        hint={t(setupPageWords.levelHint({ level }))}
        value={level}
        options={levelChoices()}
        onChange={chooseLevel}
      />
    </div>
  );
}

function SetupForm({ plan }: { readonly plan: Planning }): ReactElement {
  const { edition, settings, piece, bots } = plan;
  const { game } = edition;
  const { HouseRules } = gameSetups.use(game);
  const name = useStored(myName);
  const usualLevel = useStored(myBotLevel);
  const level = plan.level ?? usualLevel;
  const [busy, setBusy] = useState(false);
  const [fault, setFault] = useState<Refusal | null>(null);
  const onChange = (change: Partial<Settings>): void => plan.change({ settings: { ...settings, ...change } });
  const fields = { game, edition, players: bots + 1, settings, onChange };
  const warning = longGameWarning(edition);

  const create = async (start: boolean): Promise<void> => {
    if (busy) return;
    setBusy(true);
    const me = { name: name.trim() || undefined, piece };
    const players = [me, ...range(start ? bots : 0).map(() => ({ bot: level }))];
    setFault(await goToNewTable({ edition: choiceOf(edition), players, settings, start }));
    setBusy(false);
  };
  const submit = (event: FormEvent): void => {
    event.preventDefault();
    void create(true);
  };

  return (
    <div className={styles.setup}>
      <GamePreview edition={edition} piece={piece} board={!settings.rules.noBoard} />
      <form className={classes('panel stack', styles.form)} onSubmit={submit}>
        {warning && <Notice>{t(warning)}</Notice>}
        <PresetPicker presets={plan.presets} value={plan.preset} onChange={plan.choose} />
        <BotFields plan={plan} level={level} />
        <TextField
          label={t(setupPageWords.yourName())}
          autoComplete="given-name"
          maxLength={LIMITS.nameLength}
          value={name}
          onChange={myName.set}
        />
        <PiecePicker edition={edition} value={piece} onChange={(chosen) => plan.change({ piece: chosen })} />
        <Fold title={t(setupPageWords.more())}>
          <HouseRules {...fields} />
          <HelpField {...fields} />
          <PaceField {...fields} />
          <EditionFile onEdition={() => navigate('/play/custom')} />
        </Fold>
        <StartBar>
          {fault && <Notice tone="error">{t(reasonOf(fault))}</Notice>}
          <Button type="submit" variant="primary" large aria-disabled={busy}>
            {t(setupPageWords.start())}
          </Button>
          <Button large aria-disabled={busy} onClick={() => create(false)}>
            <Glyph name="people" />
            {t(setupPageWords.withFriends())}
          </Button>
        </StartBar>
      </form>
    </div>
  );
}

function NoEditionYet(): ReactElement {
  return (
    <Page title={t(setupPageWords.ownEdition())} lead={t(setupPageWords.ownEditionLead())} width="narrow">
      <div className="row">
        <LinkButton href="/editor" variant="primary">
          {t(setupPageWords.makeOwn())}
        </LinkButton>
        <EditionFile />
      </div>
    </Page>
  );
}

function SetupFor({ given }: { readonly given: Edition }): ReactElement {
  const plan = usePlan(given);
  const { edition } = plan;
  useRetelling(edition);
  return (
    <Page
      title={edition.title}
      lead={<Pitch edition={edition} />}
      game={edition.game}
      actions={
        <>
          {/* The lesson is about a murder. */}
          {!edition.missing && (
            <LinkButton variant="quiet" href={`/learn/${edition.game}`}>
              {t(setupPageWords.learn())}
            </LinkButton>
          )}
          <LinkButton variant="quiet" href={rulesPath(edition)}>
            {t(setupPageWords.rules())}
          </LinkButton>
          <PrintButton edition={edition}>{t(setupPageWords.print())}</PrintButton>
        </>
      }
    >
      <SetupForm plan={plan} />
    </Page>
  );
}

export default function SetupPage(): ReactElement {
  const { game } = useParams<{ game: string }>();
  const custom = useStored(customEdition);
  if (!isGameName(game) && game !== 'custom') return <NotFound />;
  const edition = game === 'custom' ? custom : BUILT_IN[game];
  if (!edition) return <NoEditionYet />;
  return <SetupFor key={JSON.stringify(edition)} given={edition} />;
}
