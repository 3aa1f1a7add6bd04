import { type ReactElement, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import { at, replaceAt } from '../../../core/lists.js';
import { type Deck, deckOf } from '../../../edition/edition.js';
import { MAX_NAME, MAX_SEATS } from '../../../edition/limits.js';
import { DECKS } from '../../../solver/decks.js';
import { cardsDealt } from '../../../solver/hand-sizes.js';
import { MIN_PLAYERS } from '../../../solver/notes.js';
import { customEdition } from '../../features/game/custom-edition.js';
import { PACK_NAMES } from '../../features/notebook/cards-sheet.js';
import { Button, FileButton } from '../../ui/Button.js';
import { type Choice, Choices, SelectField, TextArea, TextField } from '../../ui/fields.js';
import { Glyph } from '../../ui/Glyph.js';
import { Notice } from '../../ui/Notice.js';
import { CardPicker } from './CardPicker.js';
import { deckInFile, FILE_TYPES } from './files.js';
import {
  type DraftPlayer,
  handSizes,
  mySeat,
  namesOf,
  playerNames,
  type SetUpDraft,
  withDeck,
  withEvenHands,
} from './set-up-draft.js';

export interface StepProps {
  readonly draft: SetUpDraft;
  readonly onChange: (draft: SetUpDraft) => void;
}

const WATCHING = -1;

function knownDecks(): (Choice<string> & { readonly deck: Deck })[] {
  const own = customEdition.get();
  return [
    { value: 'classic-us', label: 'Clue (US)', hint: 'Mr. Green, Knife, Wrench', deck: DECKS['classic-us'] },
    { value: 'classic-uk', label: 'Cluedo (UK)', hint: 'Reverend Green, Dagger, Spanner', deck: DECKS['classic-uk'] },
    { value: 'clou', label: 'Clou', hint: 'Our printed film studio', deck: DECKS.clou },
    ...(own?.game === 'clou' ? [{ value: 'own', label: own.title, hint: 'Your own edition', deck: deckOf(own) }] : []),
  ];
}

export function DeckStep({ draft, onChange }: StepProps): ReactElement {
  const [trouble, setTrouble] = useState<string | null>(null);
  const decks = knownDecks();
  const chosen = decks.find(({ deck }) => PACK_NAMES.every(({ pack }) => namesOf(deck)[pack] === draft.names[pack]));
  const [editing, setEditing] = useState(!chosen);
  const choose = (value: string): void =>
    onChange(withDeck(draft, decks.find((each) => each.value === value)?.deck ?? draft.deck));
  const open = async (file: File): Promise<void> => {
    const deck = await deckInFile(file);
    setTrouble(deck.ok ? null : deck.refusal.message);
    if (!deck.ok) return;
    onChange(withDeck(draft, deck.value));
    setEditing(true);
  };
  return (
    <>
      <Choices label="Which game is on the table?" value={chosen?.value ?? null} options={decks} onChange={choose} />
      <div className="row">
        <Button aria-expanded={editing} onClick={() => setEditing(!editing)}>
          <Glyph name="pencil" />
          Edit the names
        </Button>
        <FileButton accept={FILE_TYPES} onFile={open}>
          Use an edition file
        </FileButton>
      </div>
      {trouble && <Notice tone="error">{trouble}</Notice>}
      {editing && (
        <div className="set-up-names">
          {PACK_NAMES.map(({ pack, title }) => (
            <TextArea
              key={pack}
              label={title}
              hint="One on each line"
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
    const id = Math.max(MAX_SEATS, ...players.map((player) => player.id)) + 1;
    flushSync(() => reseat([...players, { id, name: '', cards: null }]));
    list.current?.querySelector<HTMLElement>('li:last-child input')?.focus();
  };
  const moveUp = (seat: number): void => {
    const above = (seat + players.length - 1) % players.length;
    onChange({ ...draft, players: replaceAt(replaceAt(players, seat, at(players, above)), above, at(players, seat)) });
  };
  return (
    <>
      <p>List everyone clockwise, as they sit, yourself included.</p>
      <ol ref={list} className="set-up-players">
        {players.map((player, seat) => (
          <li key={player.id}>
            <TextField
              label={`Player ${seat + 1}`}
              hideLabel
              placeholder={names[seat]}
              maxLength={MAX_NAME}
              autoComplete="off"
              value={player.name}
              onChange={(name) => onChange({ ...draft, players: replaceAt(players, seat, { ...player, name }) })}
            />
            <Button variant="quiet" aria-label={`Move ${names[seat]} up`} onClick={() => moveUp(seat)}>
              <Glyph name="up" />
            </Button>
            <Button
              variant="quiet"
              aria-label={`Remove ${names[seat]}`}
              disabled={players.length <= MIN_PLAYERS}
              onClick={() => reseat(players.toSpliced(seat, 1))}
            >
              <Glyph name="close" />
            </Button>
          </li>
        ))}
      </ol>
      <Button disabled={players.length >= MAX_SEATS} onClick={add}>
        <Glyph name="plus" />
        Add a player
      </Button>
      <SelectField
        label="Which is you?"
        value={draft.me ?? WATCHING}
        options={[
          ...players.map(({ id }, seat) => ({ value: id, label: at(names, seat) })),
          { value: WATCHING, label: 'Nobody: I am watching' },
        ]}
        onChange={(id) => onChange({ ...draft, me: id === WATCHING ? null : id })}
      />
    </>
  );
}

export function DealStep({ draft, onChange }: StepProps): ReactElement {
  const { deck, players, faceUp } = draft;
  const sizes = handSizes(draft);
  const dealt = cardsDealt(deck, faceUp.length);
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
      <p>
        {over === 0
          ? `${dealt} cards go evenly among ${players.length} players.`
          : `${dealt} cards do not go evenly among ${players.length} players. Check who has ${over === 1 ? 'the extra card' : `the ${over} extra cards`}, or pick what was left face up.`}
      </p>
      <ul className="set-up-sizes">
        {playerNames(draft).map((name, seat) => (
          <li key={name}>
            <b>{name}</b>
            <Button aria-label={`One card fewer for ${name}`} onClick={() => resize(seat, -1)}>
              <Glyph name="minus" />
            </Button>
            <output aria-label={`Cards held by ${name}`}>{sizes[seat]}</output>
            <Button aria-label={`One card more for ${name}`} onClick={() => resize(seat, 1)}>
              <Glyph name="plus" />
            </Button>
          </li>
        ))}
      </ul>
      <Button aria-expanded={showingFaceUp} onClick={() => setShowingFaceUp(!showingFaceUp)}>
        Cards left face up{faceUp.length > 0 && ` (${faceUp.length})`}
        <Glyph name={showingFaceUp ? 'up' : 'down'} />
      </Button>
      {showingFaceUp && <CardPicker deck={deck} picked={faceUp} onChange={turnUp} />}
    </>
  );
}

export function HandStep({ draft, onChange }: StepProps): ReactElement {
  const { deck, hand, faceUp } = draft;
  return (
    <>
      <p role="status" className="set-up-count">
        Tap your cards:{' '}
        <b>
          {hand.length} of {handSizes(draft)[mySeat(draft) ?? 0]}
        </b>{' '}
        picked.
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
