import type { ReactElement } from 'react';
import { cthluedoKnowledge } from '../../analysis/cthluedo-knowledge.js';
import type { CthluedoView } from '../../games/cthluedo/types.js';
import type { HelpLevel } from '../../protocol/table.js';
import type { Notes } from '../../solver/notes.js';
import { reaches } from '../notebook/help-levels.js';
import { useDeduction } from '../notebook/use-deduction.js';
import { useNotes } from '../notebook/use-notes.js';
import { useSolver } from '../notebook/use-solver.js';
import type { Sitting } from '../table/sitting.js';
import { clouTip } from './clou-tip.js';
import { cthluedoTip } from './cthluedo-tip.js';
import type { Tip } from './tip.js';

interface HintProps {
  readonly sitting: Sitting;
  readonly level: HelpLevel;
}

function TipText({ advice, reason }: Tip): ReactElement {
  return (
    <>
      <p className="hint-advice">{advice}</p>
      <p>{reason}</p>
    </>
  );
}

function DealtClouHint({ sitting, level, notes }: HintProps & { readonly notes: Notes }): ReactElement {
  const { deduction, pending } = useDeduction(notes, level);
  const advised = useSolver(level === 'odds' ? { ask: 'advise', notes } : null);
  if (pending || advised.pending) return <p className="soft">Thinking…</p>;
  const advice = advised.answer?.ok ? advised.answer.value : null;
  return (
    <TipText {...clouTip({ edition: sitting.setup.edition, snapshot: sitting.snapshot, notes, deduction, advice })} />
  );
}

function ClouHint(props: HintProps): ReactElement | null {
  const notes = useNotes(props.sitting);
  return notes && <DealtClouHint {...props} notes={notes} />;
}

function CthluedoHint({ sitting, level, view }: HintProps & { readonly view: CthluedoView }): ReactElement | null {
  const { setup, snapshot } = sitting;
  const { me, hand } = view;
  if (me === null || hand === null) return null;
  const known = cthluedoKnowledge(setup, snapshot.events, reaches(level, 'logic') ? 'deduced' : 'seen');
  return <TipText {...cthluedoTip({ edition: setup.edition, options: snapshot.options, view, me, hand, known })} />;
}

export default function HintText(props: HintProps): ReactElement {
  const { view } = props.sitting.snapshot;
  return view.game === 'clou' ? <ClouHint {...props} /> : <CthluedoHint {...props} view={view} />;
}
