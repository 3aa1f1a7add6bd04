import { memo, type ReactElement, Suspense } from 'react';
import { sameData } from '../../../core/same-data.js';
import { hasOriginalCast } from '../../../edition/original-cast.js';
import { rulebookWords } from '../../../engine/rulebook-words.js';
import type { Setup } from '../../../engine/setup.js';
import { sentences } from '../../../i18n/message.js';
import { gameSetups } from '../setup/games.js';
import { RULEBOOKS } from './games.js';
import { RulesSheet } from './RulesSheet.js';
import { rulesSheetWords } from './words.js';

interface TableRulesProps {
  readonly setup: Setup;
  /** The numbers of the rules that bear on this moment. */
  readonly now: readonly string[];
}

const Sheet = memo(function Sheet({ setup: { edition, rules }, now }: TableRulesProps): ReactElement {
  const rulebook = RULEBOOKS.use(edition.game);
  const text = rulebook.text(edition, rules);
  const agreed = { title: rulesSheetWords.atThisTable(), items: rulebook.inForce(rules) };
  const onScreen = text.sections.filter(({ paper }) => !paper);
  const items = onScreen
    .flatMap(({ items }) => items)
    .filter((item) => item.rules?.split(', ').some((rule) => now.includes(rule)));
  const sections = [...(items.length > 0 ? [{ title: rulesSheetWords.rightNow(), items }] : []), agreed, ...onScreen];
  const credit = hasOriginalCast(edition)
    ? text.credit
    : sentences(gameSetups.use(edition.game).box.byline, rulebookWords.ownCast());
  return <RulesSheet text={{ ...text, sections, credit }} heading="h3" />;
}, sameData);

/** The rules of a game in progress, those for this moment and this table's own first. */
export function TableRules(props: TableRulesProps): ReactElement {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll the dialog
    <div tabIndex={0} data-autofocus>
      <Suspense>
        <Sheet {...props} />
      </Suspense>
    </div>
  );
}
