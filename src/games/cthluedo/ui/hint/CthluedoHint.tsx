import type { ReactElement } from 'react';
import { TipText } from '../../../../web/features/hint/TipText.js';
import type { HintProps } from '../../../../web/features/hint/tip.js';
import { reaches } from '../../../../web/features/notebook/help-levels.js';
import { cthluedoKnowledge } from '../../analysis/knowledge.js';
import { cthluedoTip } from './tip.js';

export default function CthluedoHint({ openGame: { setup, snapshot }, level }: HintProps): ReactElement | null {
  const { view, options, events } = snapshot;
  if (view.game !== 'cthluedo' || view.me === null || view.hand === null) return null;
  const { me, hand } = view;
  const known = cthluedoKnowledge(setup, events, reaches(level, 'logic') ? 'deduced' : 'seen');
  return <TipText tip={cthluedoTip({ edition: setup.edition, options, view, me, hand, known })} reader={me} />;
}
