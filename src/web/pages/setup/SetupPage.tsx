import { type FormEvent, type ReactElement, useState } from 'react';
import { useParams } from 'wouter';
import { navigate } from 'wouter/use-browser-location';
import { at, range } from '../../../core/lists.js';
import { type Refusal, reasonOf } from '../../../core/refusal.js';
import { BUILT_IN } from '../../../edition/built-in.js';
import { longGameWarning } from '../../../edition/check/long-game.js';
import { type Edition, seatLimits } from '../../../edition/edition.js';
import { isGameName, TRAITS } from '../../../games/registries/traits.js';
import { t } from '../../../i18n/format.js';
import { locale } from '../../../i18n/language.js';
import { LIMITS } from '../../../protocol/limits.js';
import { DEFAULT_SETTINGS, type Settings } from '../../../protocol/table.js';
import { customEdition } from '../../features/game/custom-edition.js';
import { PrintButton } from '../../features/print/PrintButton.js';
import { EditionFile } from '../../features/setup/EditionFile.js';
import { gameSetups } from '../../features/setup/games.js';
import { PiecePicker } from '../../features/setup/PiecePicker.js';
import { Pitch } from '../../features/setup/Pitch.js';
import { myBotLevel, myName } from '../../features/setup/profile.js';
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
import { Page } from '../../ui/Page.js';
import { useStored } from '../../ui/storage.js';
import { GamePreview } from './GamePreview.js';
import styles from './SetupPage.module.css';
import { setupPageWords } from './words.js';

const USUAL_BOTS = 3;

function BotFields(props: { edition: Edition; count: number; onCount: (count: number) => void }): ReactElement {
  const { min, max } = seatLimits(props.edition);
  const level = useStored(myBotLevel);
  const counts = range(max).slice(min - 1);
  return (
    <div className={styles.bots}>
      <Choices
        compact
        label={t(setupPageWords.bots())}
        value={props.count}
        options={counts.map((value) => ({ value, label: value.toLocaleString(locale()) }))}
        onChange={props.onCount}
      />
      <Choices
        compact
        label={t(setupPageWords.level())}
        hint={t(setupPageWords.levelHint({ level }))}
        value={level}
        options={levelChoices()}
        onChange={myBotLevel.set}
      />
    </div>
  );
}

function SetupForm({ edition }: { readonly edition: Edition }): ReactElement {
  const { game } = edition;
  const { Presets, HouseRules } = gameSetups.use(game);
  const name = useStored(myName);
  const [piece, setPiece] = useState(at(edition.suspects, 0).name);
  const [bots, setBots] = useState(Math.min(USUAL_BOTS, seatLimits(edition).max - 1));
  const [settings, setSettings] = useState<Settings>({ ...DEFAULT_SETTINGS, rules: TRAITS[game].usualRules });
  const [busy, setBusy] = useState(false);
  const [fault, setFault] = useState<Refusal | null>(null);
  const fields = { game, settings, onChange: (change: Partial<Settings>) => setSettings({ ...settings, ...change }) };
  const warning = longGameWarning(edition);

  const create = async (start: boolean): Promise<void> => {
    if (busy) return;
    setBusy(true);
    const me = { name: name.trim() || undefined, piece };
    const players = [me, ...range(start ? bots : 0).map(() => ({ bot: myBotLevel.get() }))];
    const choice = edition === BUILT_IN[game] ? game : { file: edition };
    setFault(await goToNewTable({ edition: choice, players, settings, start }));
    setBusy(false);
  };
  const submit = (event: FormEvent): void => {
    event.preventDefault();
    void create(true);
  };

  return (
    <div className={styles.setup}>
      <GamePreview edition={edition} piece={piece} />
      <form className={classes('panel stack', styles.form)} onSubmit={submit}>
        {warning && <Notice>{t(warning)}</Notice>}
        {Presets && <Presets {...fields} />}
        <TextField
          label={t(setupPageWords.yourName())}
          autoComplete="given-name"
          maxLength={LIMITS.nameLength}
          value={name}
          onChange={myName.set}
        />
        <PiecePicker edition={edition} value={piece} onChange={setPiece} />
        <BotFields edition={edition} count={bots} onCount={setBots} />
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

export default function SetupPage(): ReactElement {
  const { game } = useParams<{ game: string }>();
  const custom = useStored(customEdition);
  if (!isGameName(game) && game !== 'custom') return <NotFound />;
  const edition = game === 'custom' ? custom : BUILT_IN[game];
  if (!edition) return <NoEditionYet />;
  return (
    <Page
      title={edition.title}
      lead={<Pitch edition={edition} />}
      game={edition.game}
      actions={
        <>
          <LinkButton variant="quiet" href={`/learn/${edition.game}`}>
            {t(setupPageWords.learn())}
          </LinkButton>
          <LinkButton variant="quiet" href={`/rules/${edition.game}`}>
            {t(setupPageWords.rules())}
          </LinkButton>
          <PrintButton edition={edition}>{t(setupPageWords.print())}</PrintButton>
        </>
      }
    >
      <SetupForm
        key={[edition.game, ...edition.suspects.map(({ name }) => name), edition.rooms.length].join()}
        edition={edition}
      />
    </Page>
  );
}
