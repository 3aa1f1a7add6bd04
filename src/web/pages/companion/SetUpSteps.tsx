import { type ReactElement, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import { at, range, replaceAt } from '../../../core/lists.js';
import { reasonOf } from '../../../core/refusal.js';
import { type Deck, deckOf } from '../../../edition/edition.js';
import { MAX_NAME, PACKS } from '../../../edition/limits.js';
import { TRAITS } from '../../../games/registries/traits.js';
import { t } from '../../../i18n/format.js';
import type { Message } from '../../../i18n/message.js';
import { DECKS } from '../../../solver/decks.js';
import { cardsDealt } from '../../../solver/hand-sizes.js';
import { MAX_PLAYERS, MIN_PLAYERS } from '../../../solver/notes.js';
import { cardsTogether } from '../../../solver/references.js';
import { customEdition } from '../../features/game/custom-edition.js';
import { packTitleWords } from '../../features/notebook/words.js';
import { Button, FileButton } from '../../ui/Button.js';
import { type Choice, Choices, SelectField, Switch, TextArea, TextField } from '../../ui/fields.js';
import { Glyph } from '../../ui/Glyph.js';
import { Notice } from '../../ui/Notice.js';
import { rich } from '../../ui/rich.js';
import { CardPicker } from './CardPicker.js';
import { deckInFile, FILE_TYPES } from './files.js';
import styles from './SetUpSteps.module.css';
import {
  type DraftPlayer,
  handSizes,
  handsOf,
  layoutOf,
  mySeat,
  namesOf,
  playerNames,
  type SetUpDraft,
  withDeck,
  withEvenHands,
} from './set-up-draft.js';
import { companionSetUpWords } from './words.js';

export interface StepProps {
  readonly draft: SetUpDraft;
  readonly onChange: (draft: SetUpDraft) => void;
}

const WATCHING = -1;

function knownDecks(): (Choice<string> & { readonly deck: Deck })[] {
  const own = customEdition.get();
  return [
    {
      value: 'classic-us',
      label: t(companionSetUpWords.classicUs()),
      hint: t(cardsTogether(['Mr. Green', 'Knife', 'Wrench'])),
      deck: DECKS['classic-us'],
    },
    {
      value: 'classic-uk',
      label: t(companionSetUpWords.classicUk()),
      hint: t(cardsTogether(['Reverend Green', 'Dagger', 'Spanner'])),
      deck: DECKS['classic-uk'],
    },
    {
      value: 'classic-orchid',
      label: t(companionSetUpWords.orchid()),
      hint: t(companionSetUpWords.aboutOrchid()),
      deck: DECKS['classic-orchid'],
    },
    {
      value: 'master-detective',
      label: t(companionSetUpWords.masterDetective()),
      hint: t(companionSetUpWords.aboutMasterDetective()),
      deck: DECKS['master-detective'],
    },
    { value: 'clou', label: TRAITS.clou.title, hint: t(companionSetUpWords.ourDeck()), deck: DECKS.clou },
    ...(own && TRAITS[own.game].hasSuggestions
      ? [{ value: 'own', label: own.title, hint: t(companionSetUpWords.ownDeck()), deck: deckOf(own) }]
      : []),
  ];
}

export function DeckStep({ draft, onChange }: StepProps): ReactElement {
  const [trouble, setTrouble] = useState<Message | null>(null);
  const decks = knownDecks();
  const chosen = decks.find(({ deck }) => PACKS.every((pack) => namesOf(deck)[pack] === draft.names[pack]));
  const [editing, setEditing] = useState(!chosen);
  const choose = (value: string): void => {
    const changed = withDeck(draft, decks.find((each) => each.value === value)?.deck ?? draft.deck);
    // Everyone showing is that box's own rule, so it comes and goes with it.
    const changesRule = [value, chosen?.value].includes('master-detective');
    onChange(changesRule ? { ...changed, everyoneShows: value === 'master-detective' } : changed);
  };
  const open = async (file: File): Promise<void> => {
    const deck = await deckInFile(file);
    setTrouble(deck.ok ? null : reasonOf(deck.refusal));
    if (!deck.ok) return;
    onChange(withDeck(draft, deck.value));
    setEditing(true);
  };
  return (
    <>
      <Choices
        label={t(companionSetUpWords.whichGame())}
        value={chosen?.value ?? null}
        options={decks}
        onChange={choose}
      />
      <div className="row">
        <Button aria-expanded={editing} onClick={() => setEditing(!editing)}>
          <Glyph name="pencil" />
          {t(companionSetUpWords.editNames())}
        </Button>
        <FileButton accept={FILE_TYPES} onFile={open}>
          {t(companionSetUpWords.useFile())}
        </FileButton>
      </div>
      {trouble && <Notice tone="error">{t(trouble)}</Notice>}
      {editing && (
        <div className={styles.names}>
          {PACKS.map((pack) => (
            <TextArea
              key={pack}
              label={t(packTitleWords[pack]())}
              hint={t(companionSetUpWords.onePerLine())}
              rows={9}
              maxLength={4000}
              value={draft.names[pack]}
              onChange={(text) => onChange({ ...draft, names: { ...draft.names, [pack]: text } })}
            />
          ))}
        </div>
      )}
    </>
  );
}

export function PlayersStep({ draft, onChange }: StepProps): ReactElement {
  const { players } = draft;
  const names = playerNames(draft);
  const reseat = (others: readonly DraftPlayer[]): void => {
    const me = draft.me === null || others.some(({ id }) => id === draft.me) ? draft.me : at(others, 0).id;
    onChange(withEvenHands({ ...draft, players: others, me }));
  };
  const list = useRef<HTMLOListElement>(null);
  const add = (): void => {
    const id = Math.max(MAX_PLAYERS, ...players.map((player) => player.id)) + 1;
    flushSync(() => reseat([...players, { id, name: '', cards: null }]));
    list.current?.querySelector<HTMLElement>('li:last-child input')?.focus();
  };
  const moveUp = (seat: number): void => {
    const above = (seat + players.length - 1) % players.length;
    onChange({ ...draft, players: replaceAt(replaceAt(players, seat, at(players, above)), above, at(players, seat)) });
  };
  return (
    <>
      <p>{t(companionSetUpWords.listPlayers())}</p>
      <ol ref={list} className={styles.players}>
        {players.map((player, seat) => (
          <li key={player.id}>
            <TextField
              label={t(companionSetUpWords.player({ number: seat + 1 }))}
              hideLabel
              placeholder={names[seat]}
              maxLength={MAX_NAME}
              autoComplete="off"
              value={player.name}
              onChange={(name) => onChange({ ...draft, players: replaceAt(players, seat, { ...player, name }) })}
            />
            <Button
              variant="quiet"
              aria-label={t(companionSetUpWords.moveUp({ name: at(names, seat) }))}
              onClick={() => moveUp(seat)}
            >
              <Glyph name="up" />
            </Button>
            <Button
              variant="quiet"
              aria-label={t(companionSetUpWords.remove({ name: at(names, seat) }))}
              disabled={players.length <= MIN_PLAYERS}
              onClick={() => reseat(players.filter((other) => other !== player))}
            >
              <Glyph name="close" />
            </Button>
          </li>
        ))}
      </ol>
      <Button disabled={players.length >= MAX_PLAYERS} onClick={add}>
        <Glyph name="plus" />
        {t(companionSetUpWords.addPlayer())}
      </Button>
      <SelectField
        label={t(companionSetUpWords.whichIsYou())}
        value={draft.me ?? WATCHING}
        options={[
          ...players.map(({ id }, seat) => ({ value: id, label: at(names, seat) })),
          { value: WATCHING, label: t(companionSetUpWords.watching()) },
        ]}
        onChange={(id) => onChange({ ...draft, me: id === WATCHING ? null : id })}
      />
    </>
  );
}

export function DealStep({ draft, onChange }: StepProps): ReactElement {
  const { deck, players, faceUp } = draft;
  const sizes = handSizes(draft);
  const dealt = Math.max(0, cardsDealt(layoutOf(draft)));
  const mostFaceDown = Math.max(
    draft.faceDown ?? 0,
    Math.min(deck.rooms.length, cardsDealt({ deck, faceUp }) - players.length),
  );
  const deal = { dealt, players: players.length };
  const over = dealt % players.length;
  const [showingFaceUp, setShowingFaceUp] = useState(faceUp.length > 0);
  const resize = (seat: number, by: number): void => {
    const changed = replaceAt(sizes, seat, Math.min(dealt, Math.max(0, at(sizes, seat) + by)));
    onChange({
      ...draft,
      players: players.map((player, index) => ({ ...player, cards: Math.max(0, at(changed, index)) })),
    });
  };
  const turnUp = (cards: string[]): void =>
    onChange(withEvenHands({ ...draft, faceUp: cards, hand: draft.hand.filter((card) => !cards.includes(card)) }));
  return (
    <>
      <p>{t(over === 0 ? companionSetUpWords.evenDeal(deal) : companionSetUpWords.unevenDeal({ ...deal, over }))}</p>
      {(over > 0 || draft.unsure) && (
        <Switch
          label={t(companionSetUpWords.unsure())}
          checked={!!draft.unsure}
          onChange={(unsure) => onChange(withEvenHands({ ...draft, unsure }))}
        />
      )}
      {!draft.unsure && (
        <ul className={styles.sizes}>
          {playerNames(draft).map((name, seat) => (
            <li key={name}>
              <b>{name}</b>
              <Button aria-label={t(companionSetUpWords.fewer({ name }))} onClick={() => resize(seat, -1)}>
                <Glyph name="minus" />
              </Button>
              <output aria-label={t(companionSetUpWords.handSize({ name }))}>{sizes[seat]}</output>
              <Button aria-label={t(companionSetUpWords.more({ name }))} onClick={() => resize(seat, 1)}>
                <Glyph name="plus" />
              </Button>
            </li>
          ))}
        </ul>
      )}
      <Button aria-expanded={showingFaceUp} onClick={() => setShowingFaceUp(!showingFaceUp)}>
        {t(companionSetUpWords.faceUp({ count: faceUp.length }))}
        <Glyph name={showingFaceUp ? 'up' : 'down'} />
      </Button>
      {showingFaceUp && <CardPicker deck={deck} picked={faceUp} onChange={turnUp} />}
      <SelectField
        label={t(companionSetUpWords.faceDown())}
        value={draft.faceDown ?? 0}
        options={range(mostFaceDown + 1).map((value) => ({
          value,
          label: value > 0 ? String(value) : t(companionSetUpWords.none()),
        }))}
        onChange={(faceDown) => onChange(withEvenHands({ ...draft, faceDown }))}
      />
      <Switch
        label={t(companionSetUpWords.everyoneShows())}
        hint={t(companionSetUpWords.aboutEveryone())}
        checked={!!draft.everyoneShows}
        onChange={(everyoneShows) => onChange({ ...draft, everyoneShows })}
      />
    </>
  );
}

export function HandStep({ draft, onChange }: StepProps): ReactElement {
  const { deck, hand, faceUp } = draft;
  const { cards: size, perhapsMore } = at(handsOf(draft), mySeat(draft) ?? 0);
  const counts = { picked: hand.length, size };
  return (
    <>
      <p role="status" className={styles.count}>
        {rich(
          perhapsMore
            ? companionSetUpWords.pickUnsureHand({ ...counts, more: size + 1 })
            : companionSetUpWords.pickHand(counts),
        )}
      </p>
      <CardPicker
        deck={deck}
        picked={hand}
        unavailable={faceUp}
        onChange={(cards) => onChange({ ...draft, hand: cards })}
      />
    </>
  );
}
