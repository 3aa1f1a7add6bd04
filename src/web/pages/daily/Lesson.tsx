import { type ReactElement, useState } from 'react';
import { at } from '../../../core/lists.js';
import { bitsOf } from '../../../daily/setter/bits.js';
import type { Case } from '../../../daily/setter/case.js';
import { t } from '../../../i18n/format.js';
import { card } from '../../../i18n/message.js';
import { LESSON, type Progress, UNBEGUN } from '../../features/daily/casebook.js';
import { Button } from '../../ui/Button.js';
import { Desk } from './Desk.js';
import { STUDIO_EDITION } from './open-case.js';
import { caseLessonWords } from './words.js';

const DECK = {
  suspects: ['Cliff Hanger', 'Rex Focus'],
  weapons: ['The Clap', 'Head Shot'],
  rooms: ['Green Room', 'Wardrobe'],
};
const [CLIFF, REX, CLAP, HEAD_SHOT, GREEN_ROOM, WARDROBE] = [0, 1, 2, 3, 4, 5];
const ONE = { form: 'exactly', least: 1, most: 1 } as const;

const PUZZLE: Case = {
  seed: LESSON,
  grade: 1,
  deck: DECK,
  cards: Object.values(DECK).flat(),
  players: ['Otto Iris', 'Dolly Zoom'],
  packs: [2, 2, 2],
  hands: [1, 2],
  deal: [[CLAP], [CLIFF, GREEN_ROOM], [REX, HEAD_SHOT, WARDROBE]].map(bitsOf),
  opening: [{ ...ONE, speaker: 0, holders: bitsOf([0]), cards: bitsOf([CLAP]) }],
  leads: Array.from({ length: 6 }, (_, index) =>
    index === CLAP ? { ...ONE, speaker: 1, holders: bitsOf([1]), cards: bitsOf([CLAP, GREEN_ROOM]) } : undefined,
  ),
};

const STEPS = [
  { index: CLAP, words: caseLessonWords.first },
  { index: GREEN_ROOM, words: caseLessonWords.second },
  { index: HEAD_SHOT, words: caseLessonWords.third },
];

/** Three pins in a case of six cards. */
export function Lesson({ onDone }: { readonly onDone: () => void }): ReactElement {
  const [progress, setProgress] = useState(UNBEGUN);
  const stepAt = ({ pins }: Progress): (typeof STEPS)[number] | undefined =>
    STEPS.find(({ index }) => !pins.includes(index));
  function save(change: Partial<Progress>): void {
    const next = { ...progress, ...change };
    if (stepAt(next)) setProgress(next);
    else onDone();
  }
  const { index, words } = stepAt(progress) ?? at(STEPS, 0);
  const title = caseLessonWords.title();
  return (
    <Desk
      open={{ puzzle: PUZZLE, edition: STUDIO_EDITION, key: LESSON, path: '', title, subtitle: '', opening: title }}
      progress={progress}
      save={save}
      note={words({ card: card(at(PUZZLE.cards, index)), holder: card(at(PUZZLE.players, 0)) })}
      action={<Button onClick={onDone}>{t(caseLessonWords.skip())}</Button>}
    />
  );
}
