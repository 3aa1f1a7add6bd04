import { type ReactElement, useMemo } from 'react';
import { t } from '../../../../i18n/format.js';
import { TipText } from '../../../../web/features/hint/TipText.js';
import type { HintProps } from '../../../../web/features/hint/tip.js';
import { useCounsel } from '../../../../web/features/hint/use-counsel.js';
import { hintWords } from '../../../../web/features/hint/words.js';
import { reaches } from '../../../../web/features/notebook/help-levels.js';
import { cthluedoKnowledge } from '../../analysis/knowledge.js';
import { expertTip } from './expert-tip.js';
import { cthluedoTip } from './tip.js';

export default function CthluedoHint({ openGame, level }: HintProps): ReactElement | null {
  const { setup, snapshot } = openGame;
  const { view, options, events, waiting } = snapshot;
  const byExpert = Boolean(setup.rules.scrying || setup.rules.chanting);
  const move = useCounsel(openGame, byExpert);
  const known = useMemo(
    () => cthluedoKnowledge(setup, events, reaches(level, 'logic') ? 'deduced' : 'seen'),
    [setup, events, level],
  );
  if (view.game !== 'cthluedo' || view.me === null || view.hand === null) return null;
  // Out of turn the expert seldom has a move, and the hint would flicker at each of the others'.
  if (move === undefined && waiting.includes(view.me)) return <p className="soft">{t(hintWords.thinking())}</p>;
  const hunt = { edition: setup.edition, options, view, me: view.me, hand: view.hand, known };
  return <TipText tip={byExpert ? expertTip(setup.rules, hunt, move ?? null) : cthluedoTip(hunt)} reader={view.me} />;
}
