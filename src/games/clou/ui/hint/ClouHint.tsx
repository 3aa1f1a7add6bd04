import type { ReactElement } from 'react';
import { t } from '../../../../i18n/format.js';
import type { Notes } from '../../../../solver/notes.js';
import { TipText } from '../../../../web/features/hint/TipText.js';
import type { HintProps } from '../../../../web/features/hint/tip.js';
import { useCounsel } from '../../../../web/features/hint/use-counsel.js';
import { hintWords } from '../../../../web/features/hint/words.js';
import { useDeduction } from '../../../../web/features/notebook/use-deduction.js';
import { useSolver } from '../../../../web/features/notebook/use-solver.js';
import { useNotes } from '../notebook/use-notes.js';
import { clouTip } from './tip.js';

function DealtHint({ openGame, level, notes }: HintProps & { readonly notes: Notes }): ReactElement | null {
  const { setup, snapshot } = openGame;
  const expert = useCounsel(openGame, level === 'odds');
  const { deduction, pending } = useDeduction(notes, level);
  const advised = useSolver(level === 'odds' ? { ask: 'advise', notes } : null);
  const { view, options } = snapshot;
  if (view.game !== 'clou') return null;
  if (pending || advised.pending || expert === undefined) return <p className="soft">{t(hintWords.thinking())}</p>;
  const advice = advised.answer?.ok ? advised.answer.value : null;
  return (
    <TipText
      tip={clouTip({ edition: setup.edition, snapshot: { view, options }, notes, deduction, advice, expert })}
      reader={notes.me}
    />
  );
}

export default function ClouHint(props: HintProps): ReactElement | null {
  const notes = useNotes(props.openGame);
  return notes && <DealtHint {...props} notes={notes} />;
}
