import { type ReactElement, useMemo } from 'react';
import { TipText } from '../../../../web/features/hint/TipText.js';
import type { HintProps } from '../../../../web/features/hint/tip.js';
import { reaches } from '../../../../web/features/notebook/help-levels.js';
import { cthluedoKnowledge } from '../../analysis/knowledge.js';
import { expertTip } from './expert-tip.js';
import { cthluedoTip } from './tip.js';

export default function CthluedoHint({ openGame: { setup, snapshot }, level }: HintProps): ReactElement | null {
  const tip = useMemo(() => {
    const { view, options, events } = snapshot;
    if (view.game !== 'cthluedo' || view.me === null || view.hand === null) return null;
    const known = cthluedoKnowledge(setup, events, reaches(level, 'logic') ? 'deduced' : 'seen');
    const hunt = { edition: setup.edition, options, view, me: view.me, hand: view.hand, known };
    return setup.rules.scrying || setup.rules.chanting ? expertTip(setup, snapshot, hunt) : cthluedoTip(hunt);
  }, [setup, snapshot, level]);
  return tip && <TipText tip={tip} reader={snapshot.view.me} />;
}
