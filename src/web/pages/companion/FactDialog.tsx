import { type ReactElement, useState } from 'react';
import type { Fact, Notes } from '../../../solver/notes.js';
import { Button } from '../../ui/Button.js';
import { Dialog } from '../../ui/Dialog.js';
import { Choices, SelectField } from '../../ui/fields.js';
import { CardPicker } from './CardPicker.js';
import { type FactKind, factAbout } from './facts.js';

interface FactDialogProps {
  readonly notes: Notes;
  readonly onAdd: (fact: Fact) => void;
  readonly onClose: () => void;
}

const KINDS = [
  { value: 'holds', label: 'Has' },
  { value: 'lacks', label: 'Does not have' },
  { value: 'holdsOneOf', label: 'Has one of' },
] as const;

export function FactDialog({ notes, onAdd, onClose }: FactDialogProps): ReactElement {
  const others = notes.players
    .map(({ name }, seat) => ({ value: seat, label: name }))
    .filter(({ value }) => value !== notes.me);
  const [player, setPlayer] = useState(others[0]?.value ?? 0);
  const [kind, setKind] = useState<FactKind>('holds');
  const [cards, setCards] = useState<string[]>([]);
  const add = (): void => {
    onAdd(factAbout(player, kind, cards));
    onClose();
  };
  return (
    <Dialog
      title="Add a fact"
      onClose={onClose}
      actions={
        <Button variant="primary" disabled={cards.length === 0} onClick={add}>
          Add
        </Button>
      }
    >
      <SelectField label="Player" value={player} options={others} onChange={setPlayer} />
      <Choices label="What you know" compact value={kind} options={KINDS} onChange={setKind} />
      <CardPicker deck={notes.deck} picked={cards} onChange={setCards} />
    </Dialog>
  );
}
