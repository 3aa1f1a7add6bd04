import type { ReactElement } from 'react';
import { clouTip } from '../../../games/clou/ui/hint/tip.js';
import { cthluedoKnowledge } from '../../../games/cthluedo/analysis/knowledge.js';
import type { CthluedoView } from '../../../games/cthluedo/rules/types.js';
import { cthluedoTip } from '../../../games/cthluedo/ui/hint/tip.js';
import type { HelpLevel } from '../../../protocol/table.js';
import type { Notes } from '../../../solver/notes.js';
import type { OpenGame } from '../game/open-game.js';
import { reaches } from '../notebook/help-levels.js';
import { useDeduction } from '../notebook/use-deduction.js';
import { useNotes } from '../notebook/use-notes.js';
import { useSolver } from '../notebook/use-solver.js';
import type { Tip } from './tip.js';

interface HintProps {
  readonly openGame: OpenGame;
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

function DealtClouHint({ openGame, level, notes }: HintProps & { readonly notes: Notes }): ReactElement {
  const { deduction, pending } = useDeduction(notes, level);
  const advised = useSolver(level === 'odds' ? { ask: 'advise', notes } : null);
  if (pending || advised.pending) return <p className="soft">Thinking…</p>;
  const advice = advised.answer?.ok ? advised.answer.value : null;
  return (
    <TipText {...clouTip({ edition: openGame.setup.edition, snapshot: openGame.snapshot, notes, deduction, advice })} />
  );
}

function ClouHint(props: HintProps): ReactElement | null {
  const notes = useNotes(props.openGame);
  return notes && <DealtClouHint {...props} notes={notes} />;
}

function CthluedoHint({ openGame, level, view }: HintProps & { readonly view: CthluedoView }): ReactElement | null {
  const { setup, snapshot } = openGame;
  const { me, hand } = view;
  if (me === null || hand === null) return null;
  const known = cthluedoKnowledge(setup, snapshot.events, reaches(level, 'logic') ? 'deduced' : 'seen');
  return <TipText {...cthluedoTip({ edition: setup.edition, options: snapshot.options, view, me, hand, known })} />;
}

export default function HintText(props: HintProps): ReactElement {
  const { view } = props.openGame.snapshot;
  return view.game === 'clou' ? <ClouHint {...props} /> : <CthluedoHint {...props} view={view} />;
}
