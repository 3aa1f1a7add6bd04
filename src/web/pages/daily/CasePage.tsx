import { type ReactElement, useEffect, useState } from 'react';
import { useParams } from 'wouter';
import { accept, type Outcome, reasonOf, refuse } from '../../../core/refusal.js';
import { setCase } from '../../../daily/setter/case.js';
import { lotsFrom } from '../../../daily/setter/lots.js';
import { openingOf, titleOf } from '../../../daily/story.js';
import { caseStoryWords } from '../../../daily/story-words.js';
import { deckOf } from '../../../edition/edition.js';
import { t } from '../../../i18n/format.js';
import { verbatim } from '../../../i18n/message.js';
import { useFragment } from '../../ui/navigation.js';
import { CannotOpen, CaseScreen } from './CaseScreen.js';
import { editionIn, type OpenCase, withEdition } from './open-case.js';
import { caseWords } from './words.js';

async function openCase(grade: string, seed: string, packed: string | null): Promise<Outcome<OpenCase>> {
  if (!/^[1-7]$/.test(grade)) return refuse('malformed', caseWords.noGrade());
  const read = await editionIn(packed);
  if (!read.ok) return read;
  const edition = read.value;
  const puzzle = setCase(`endless ${seed}`, Number(grade), packed === null ? undefined : deckOf(edition));
  const { title, victim } = edition;
  const ownOpening = victim ? caseStoryWords.ownOpening({ victim }) : caseStoryWords.ownOpeningUnnamed();
  return accept({
    puzzle,
    edition,
    key: `${grade} ${seed} ${lotsFrom(packed ?? '').below(1e9)}`,
    path: withEdition(`/case/${grade}/${encodeURIComponent(seed)}`, packed),
    title: packed === null ? titleOf(seed) : verbatim(title),
    subtitle: t(caseWords.grade({ grade: puzzle.grade })),
    opening: packed === null ? openingOf(seed) : ownOpening,
  });
}

/** An endless case. Its address says all there is to it. */
export default function CasePage(): ReactElement | null {
  const { grade = '', seed = '' } = useParams();
  const packed = useFragment('edition');
  const [open, setOpen] = useState<Outcome<OpenCase>>();
  useEffect(() => void openCase(grade, seed, packed).then(setOpen), [grade, seed, packed]);
  if (!open) return null;
  if (!open.ok) return <CannotOpen reason={reasonOf(open.refusal)} />;
  return <CaseScreen key={open.value.key} open={open.value} />;
}
