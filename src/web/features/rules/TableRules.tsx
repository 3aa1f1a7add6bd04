import { type ReactElement, Suspense } from 'react';
import type { Setup } from '../../../engine/setup.js';
import { RULEBOOKS } from './games.js';
import { RulesSheet } from './RulesSheet.js';
import { rulesSheetWords } from './words.js';

function Sheet({ edition, rules }: Setup): ReactElement {
  const rulebook = RULEBOOKS.use(edition.game);
  const text = rulebook.text(edition);
  const agreed = { title: rulesSheetWords.atThisTable(), items: rulebook.inForce(rules) };
  const sections = [agreed, ...text.sections.filter(({ paper }) => !paper)];
  return <RulesSheet text={{ ...text, sections }} heading="h3" />;
}

/** The rules of a game in progress, this table's own first. */
export function TableRules({ setup }: { readonly setup: Setup }): ReactElement {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll the dialog
    <div tabIndex={0} data-autofocus>
      <Suspense>
        <Sheet {...setup} />
      </Suspense>
    </div>
  );
}
