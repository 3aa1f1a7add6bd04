import { type FormEvent, type ReactElement, useState } from 'react';
import { useParams } from 'wouter';
import { navigate } from 'wouter/use-browser-location';
import type { Level } from '../../../bots/bot.js';
import { at, range } from '../../../core/lists.js';
import { BUILT_IN } from '../../../edition/built-in.js';
import { longGameWarning } from '../../../edition/check/long-game.js';
import { type Edition, seatLimits } from '../../../edition/edition.js';
import { LIMITS } from '../../../protocol/limits.js';
import { DEFAULT_SETTINGS, type Settings, usualRules } from '../../../protocol/table.js';
import { customEdition } from '../../features/game/custom-edition.js';
import { PrintButton } from '../../features/print/PrintButton.js';
import { EditionFile } from '../../features/setup/EditionFile.js';
import { PiecePicker } from '../../features/setup/PiecePicker.js';
import { pitchOf } from '../../features/setup/pitch.js';
import { myBotLevel, myName } from '../../features/setup/profile.js';
import { HouseRuleFields, PresetField } from '../../features/setup/RulesFields.js';
import { HelpField, LEVEL_CHOICES, PaceField } from '../../features/setup/settings-fields.js';
import { goToNewTable } from '../../transport/new-table.js';
import { Button, LinkButton } from '../../ui/Button.js';
import { Fold } from '../../ui/Fold.js';
import { Choices, TextField } from '../../ui/fields.js';
import { Glyph } from '../../ui/Glyph.js';
import { NotFound } from '../../ui/NotFound.js';
import { Notice } from '../../ui/Notice.js';
import { Page } from '../../ui/Page.js';
import { useStored } from '../../ui/storage.js';
import { Spread } from './Spread.js';

const USUAL_BOTS = 3;

const LEVEL_HINTS: Readonly<Record<Level, string>> = {
  easy: 'A fair match for a first game.',
  medium: 'They forget nothing.',
  hard: 'They read you, too.',
};

function BotFields(props: { edition: Edition; count: number; onCount: (count: number) => void }): ReactElement {
  const { min, max } = seatLimits(props.edition);
  const level = useStored(myBotLevel);
  const counts = range(max).slice(min - 1);
  return (
    <div className="setup-bots">
      <Choices
        compact
        label="Bots against you"
        value={props.count}
        options={counts.map((value) => ({ value, label: String(value) }))}
        onChange={props.onCount}
      />
      <Choices
        compact
        label="Their level"
        hint={LEVEL_HINTS[level]}
        value={level}
        options={LEVEL_CHOICES}
        onChange={myBotLevel.set}
      />
    </div>
  );
}

function SetupForm({ edition }: { readonly edition: Edition }): ReactElement {
  const { game } = edition;
  const name = useStored(myName);
  const [piece, setPiece] = useState(at(edition.suspects, 0).name);
  const [bots, setBots] = useState(Math.min(USUAL_BOTS, seatLimits(edition).max - 1));
  const [settings, setSettings] = useState<Settings>({ ...DEFAULT_SETTINGS, rules: usualRules(game) });
  const [busy, setBusy] = useState(false);
  const [fault, setFault] = useState<string>();
  const fields = { game, settings, onChange: (change: Partial<Settings>) => setSettings({ ...settings, ...change }) };
  const warning = longGameWarning(edition);

  const create = async (start: boolean): Promise<void> => {
    if (busy) return;
    setBusy(true);
    const me = name.trim() ? { name: name.trim(), piece } : { piece };
    const players = [me, ...range(start ? bots : 0).map(() => ({ bot: myBotLevel.get() }))];
    const choice = edition === BUILT_IN[game] ? game : { file: edition };
    setFault((await goToNewTable({ edition: choice, players, settings, start }))?.message);
    setBusy(false);
  };
  const submit = (event: FormEvent): void => {
    event.preventDefault();
    void create(true);
  };

  return (
    <div className="setup">
      <Spread edition={edition} piece={piece} />
      <form className="panel stack setup-form" onSubmit={submit}>
        {warning && <Notice>{warning}</Notice>}
        {game === 'cthluedo' && <PresetField {...fields} />}
        <TextField
          label="Your name"
          placeholder={piece}
          autoComplete="given-name"
          maxLength={LIMITS.nameLength}
          value={name}
          onChange={myName.set}
        />
        <PiecePicker edition={edition} value={piece} onChange={setPiece} />
        <BotFields edition={edition} count={bots} onCount={setBots} />
        <Fold title="House rules, help and speed">
          <HouseRuleFields {...fields} />
          <HelpField {...fields} />
          <PaceField {...fields} />
          <EditionFile onEdition={() => navigate('/play/custom')} />
        </Fold>
        <div className="launch">
          {fault && <Notice tone="error">{fault}</Notice>}
          <Button type="submit" variant="primary" large aria-disabled={busy}>
            Start
          </Button>
          <Button large aria-disabled={busy} onClick={() => create(false)}>
            <Glyph name="people" />
            Play with friends
          </Button>
        </div>
      </form>
    </div>
  );
}

function NoEditionYet(): ReactElement {
  return (
    <Page title="Play your own edition" lead="Open its file, or make one in five minutes." width="narrow">
      <div className="row">
        <LinkButton href="/editor" variant="primary">
          Make your own
        </LinkButton>
        <EditionFile />
      </div>
    </Page>
  );
}

export default function SetupPage(): ReactElement {
  const { game } = useParams<{ game: string }>();
  const custom = useStored(customEdition);
  if (game !== 'clou' && game !== 'cthluedo' && game !== 'custom') return <NotFound />;
  const edition = game === 'custom' ? custom : BUILT_IN[game];
  if (!edition) return <NoEditionYet />;
  return (
    <Page
      title={edition.title}
      lead={pitchOf(edition)}
      game={edition.game}
      actions={
        <>
          <LinkButton variant="quiet" href={`/learn/${edition.game}`}>
            Learn
          </LinkButton>
          <LinkButton variant="quiet" href={`/rules/${edition.game}`}>
            Rules
          </LinkButton>
          <PrintButton edition={edition}>Print</PrintButton>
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
