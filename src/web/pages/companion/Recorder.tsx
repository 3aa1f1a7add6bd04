import type { ReactElement, RefObject } from 'react';
import { at, replaceAt } from '../../../core/lists.js';
import type { CardVerdicts } from '../../../solver/answers.js';
import type { Notes } from '../../../solver/notes.js';
import { PACK_NAMES } from '../../features/notebook/cards-sheet.js';
import { whoIs } from '../../features/notebook/turn-words.js';
import { Button } from '../../ui/Button.js';
import { Answers } from './Answers.js';
import { CardChip } from './CardPicker.js';
import {
  type Answer,
  NO_DRAFT,
  nextToPlay,
  numberOf,
  openPack,
  standingAnswer,
  type TurnDraft,
  tripleOf,
  withTurn,
} from './turn-draft.js';

interface RecorderProps {
  readonly notes: Notes;
  readonly draft: TurnDraft;
  /** What the grid shows, for the small print on the cards. */
  readonly verdicts: readonly CardVerdicts[];
  /** The open question, which takes focus as its buttons change. */
  readonly question: RefObject<HTMLFieldSetElement | null>;
  readonly onDraft: (draft: TurnDraft) => void;
  readonly onRecord: (notes: Notes) => void;
}

function whereIs(notes: Notes, verdicts: readonly CardVerdicts[], card: string): string | undefined {
  const known = verdicts.find((each) => each.card === card);
  if (!known) return undefined;
  const holder = known.hands.indexOf('yes');
  if (holder >= 0) return holder === notes.me ? 'yours' : `${at(notes.players, holder).name} has it`;
  if (known.envelope === 'no') return notes.faceUp.includes(card) ? 'face up' : 'ruled out';
  return known.envelope === 'yes' ? 'in the envelope' : undefined;
}

/** A turn in five taps at most: who (if not the next player), three cards, and the answer. */
export function Recorder({ notes, draft, verdicts, question, onDraft, onRecord }: RecorderProps): ReactElement {
  const by = draft.by ?? nextToPlay(notes);
  const pack = openPack(draft);
  const cards = tripleOf(draft);
  const standing = standingAnswer(notes, draft);
  const correcting = draft.correcting !== null;
  const record = (answer: Answer): void => {
    if (cards) onRecord(withTurn(notes, draft, cards, answer));
  };
  const pick = (slot: number, card: string): void =>
    onDraft({ ...draft, cards: replaceAt(draft.cards, slot, card), reopened: null });

  return (
    <section className={`recorder panel ${correcting ? 'recorder-correcting' : ''}`} aria-labelledby="recorder-title">
      <div className="recorder-head">
        <h2 id="recorder-title">
          {correcting ? 'Correcting turn' : 'Turn'} {numberOf(notes, draft)}
        </h2>
        {standing && (
          <Button variant="primary" onClick={() => record(standing)}>
            Save
          </Button>
        )}
        {(correcting || draft.cards.some(Boolean)) && (
          <Button variant="quiet" onClick={() => onDraft(NO_DRAFT)}>
            {correcting ? 'Cancel' : 'Start again'}
          </Button>
        )}
      </div>
      <fieldset className="recorder-players" aria-label="Whose turn is it?">
        {notes.players.map(({ name }, seat) => (
          <button
            key={name}
            type="button"
            className="chip"
            aria-pressed={seat === by}
            onClick={() => onDraft({ ...draft, by: seat })}
          >
            {whoIs(notes, seat)}
          </button>
        ))}
      </fieldset>
      <div className="recorder-slots">
        {PACK_NAMES.map(({ one }, slot) => (
          <button
            key={one}
            type="button"
            aria-current={slot === pack && 'step'}
            onClick={() => onDraft({ ...draft, reopened: slot === draft.reopened ? null : slot })}
          >
            <small>{one}</small> {draft.cards[slot] ?? <span aria-hidden="true">?</span>}
          </button>
        ))}
      </div>
      <fieldset ref={question} key={pack} className="recorder-question" tabIndex={-1}>
        <legend className="chips-legend">
          {pack === null
            ? `Who showed ${whoIs(notes, by, 'you')} ${by === notes.me ? 'what' : 'a card'}?`
            : `Which ${at(PACK_NAMES, pack).one.toLowerCase()} did ${whoIs(notes, by, 'you')} name?`}
        </legend>
        {pack !== null && (
          <div className="chips">
            {notes.deck[at(PACK_NAMES, pack).pack].map((card) => (
              <CardChip
                key={card}
                card={card}
                pressed={card === draft.cards[pack]}
                note={whereIs(notes, verdicts, card)}
                onPress={() => pick(pack, card)}
              />
            ))}
          </div>
        )}
        {pack === null && cards && <Answers {...{ notes, by, cards, standing }} onAnswer={record} />}
      </fieldset>
    </section>
  );
}
