import { type ReactElement, useState } from 'react';
import { t } from '../../../i18n/format.js';
import type { Message } from '../../../i18n/message.js';
import type { Fact, Notes } from '../../../solver/notes.js';
import { playerIn } from '../../../solver/references.js';
import { Button } from '../../ui/Button.js';
import { Dialog } from '../../ui/Dialog.js';
import { Choices, SelectField } from '../../ui/fields.js';
import { CardPicker } from './CardPicker.js';
import { cardsInFact, type FactKind, factAbout, kindOfFact } from './facts.js';
import { companionWords, recorderWords } from './words.js';

interface FactDialogProps {
  readonly notes: Notes;
  readonly title: Message;
  /** The fact to correct. */
  readonly fact: Fact | undefined;
  readonly onAdd: (fact: Fact) => void;
  readonly onClose: () => void;
}

const KINDS = [
  { value: 'holds', label: companionWords.kindHolds },
  { value: 'lacks', label: companionWords.kindLacks },
  { value: 'holdsOneOf', label: companionWords.kindHoldsOneOf },
] as const;

export function FactDialog({ notes, title, fact, onAdd, onClose }: FactDialogProps): ReactElement {
  const others = notes.players
    .map((_, seat) => ({ value: seat, label: t(playerIn(notes, seat)) }))
    .filter(({ value }) => value !== notes.me || value === fact?.player);
  const [player, setPlayer] = useState(fact?.player ?? others[0]?.value ?? 0);
  const [kind, setKind] = useState<FactKind>(fact ? kindOfFact(fact) : 'holds');
  const [cards, setCards] = useState(fact ? cardsInFact(fact) : []);
  const add = (): void => {
    onAdd(factAbout(player, kind, cards));
    onClose();
  };
  return (
    <Dialog
      title={t(title)}
      onClose={onClose}
      actions={
        <Button variant="primary" disabled={cards.length === 0} onClick={add}>
          {t(fact ? recorderWords.save() : companionWords.add())}
        </Button>
      }
    >
      <SelectField label={t(companionWords.factPlayer())} value={player} options={others} onChange={setPlayer} />
      <Choices
        label={t(companionWords.factKind())}
        compact
        value={kind}
        options={KINDS.map(({ value, label }) => ({ value, label: t(label()) }))}
        onChange={setKind}
      />
      <CardPicker deck={notes.deck} picked={cards} onChange={setCards} />
    </Dialog>
  );
}
