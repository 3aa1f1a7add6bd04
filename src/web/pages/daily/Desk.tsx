import { type ComponentProps, type ReactElement, type ReactNode, useEffect, useMemo, useRef, useState } from 'react';
import { at } from '../../../core/lists.js';
import { today } from '../../../daily/dates.js';
import { reasonsFor } from '../../../daily/reasons.js';
import { bit } from '../../../daily/setter/bits.js';
import { type Hint, hintFor, isSolved, objectionTo, turnedUp } from '../../../daily/solving.js';
import { holderName, testimonyOf } from '../../../daily/testimony.js';
import { t } from '../../../i18n/format.js';
import { type CardRef, card as cardRef, list, type Message, sentences } from '../../../i18n/message.js';
import type { Progress } from '../../features/daily/casebook.js';
import { Button, LinkButton } from '../../ui/Button.js';
import { Dialog } from '../../ui/Dialog.js';
import { useTheme, useTitle } from '../../ui/document.js';
import { Glyph } from '../../ui/Glyph.js';
import { Menu } from '../../ui/Menu.js';
import { navigate } from '../../ui/navigation.js';
import { rich } from '../../ui/rich.js';
import { uiWords } from '../../ui/words.js';
import { Cards } from './Cards.js';
import styles from './Desk.module.css';
import { Holders } from './Holders.js';
import { Objection, type RefusedPin } from './Objection.js';
import type { OpenCase } from './open-case.js';
import { Testimony } from './Testimony.js';
import type { Save } from './use-clock.js';
import { caseWords } from './words.js';

interface Props {
  readonly open: OpenCase;
  readonly progress: Progress;
  readonly save: Save;
  readonly note: Message | null;
  readonly menu?: ComponentProps<typeof Menu>['items'];
  /** In place of the hint's button. */
  readonly action?: ReactNode;
}

const HINT_STEPS = [caseWords.hint, caseWords.whichCard, caseWords.why];

function whatToRead({ grounds }: Hint): Message {
  if (grounds.length === 0) return caseWords.count();
  return caseWords.read({ count: grounds.length, numbers: list(grounds.map((index) => index + 1)) });
}

/** Where a case is solved: the statements, the cards, and the holders to pin them on. */
export function Desk({ open, progress, save, note, menu, action }: Props): ReactElement {
  const { puzzle, edition, title } = open;
  const { pins, marks, trail } = progress;
  const [chosen, setChosen] = useState<number | null>(null);
  const [hintsTaken, setHintsTaken] = useState(0);
  const [refused, setRefused] = useState<RefusedPin | null>(null);
  const [news, setNews] = useState<Message | null>(null);
  const desk = useRef<HTMLElement>(null);
  const hint = useMemo(() => (hintsTaken > 0 ? hintFor(puzzle, pins) : null), [hintsTaken, puzzle, pins]);
  const nameOf = (card: number): CardRef => cardRef(at(puzzle.cards, card));
  const focus = (selector: string): void => desk.current?.querySelector<HTMLElement>(selector)?.focus();
  useTheme(edition.game);
  useTitle(t(title));
  useEffect(() => desk.current?.querySelector('h1')?.focus(), []);

  function pin(card: number, holder: number): void {
    const deal = objectionTo(puzzle, pins, card, holder);
    if (deal) {
      setRefused({ card, holder, deal });
      save({ trail: `${trail}r` });
      return;
    }
    const [now, lead] = [[...pins, card], puzzle.leads[card]];
    const told = lead && {
      number: turnedUp(puzzle, now).length,
      speaker: holderName(puzzle, lead.speaker),
      statement: testimonyOf(puzzle, lead),
    };
    const proved = caseWords.proved({ holder: holderName(puzzle, holder), card: nameOf(card) });
    setNews(sentences(proved, told && caseWords.lead(told)));
    setChosen(null);
    setHintsTaken(0);
    focus(`[data-card="${card}"]`);
    save({ pins: now, trail: `${trail}p`, solvedOn: isSolved(puzzle, now) ? today() : undefined });
  }
  function crossOut(card: number, holder: number): void {
    save({ marks: puzzle.cards.map((_, each) => (marks[each] ?? 0) ^ (each === card ? bit(holder) : 0)) });
  }
  function takeHint(): void {
    if (hintsTaken === 0) save({ trail: `${trail}h` });
    if (hintsTaken === 1) setChosen(hint?.card ?? null);
    setHintsTaken(hintsTaken + 1);
  }

  const advice = hint && sentences(hintsTaken > 1 && caseWords.thisCard({ card: nameOf(hint.card) }), whatToRead(hint));
  const guide = advice ?? note;
  return (
    <main ref={desk} className={styles.desk} tabIndex={-1}>
      <header className={styles.bar}>
        <LinkButton href="/" variant="quiet">
          <Glyph name="left" />
          <span className="visually-hidden">{t(uiWords.toHome())}</span>
        </LinkButton>
        <h1 tabIndex={-1}>{t(title)}</h1>
        {action ?? <Button onClick={takeHint}>{t(at(HINT_STEPS, Math.min(hintsTaken, 2))())}</Button>}
        {menu && (
          <Menu
            label={t(caseWords.menu())}
            face={<Glyph name="menu" />}
            items={[...menu, { label: t(caseWords.allCases()), onSelect: () => navigate('/cases') }]}
          />
        )}
      </header>
      <Testimony open={open} pins={pins} chosen={chosen} toRead={hint?.grounds ?? []} />
      <div className={styles.side}>
        <div role="status">{guide && <p className={styles.guide}>{rich(guide)}</p>}</div>
        <Cards
          open={open}
          progress={progress}
          chosen={chosen}
          onChoose={setChosen}
          onGoOn={() => focus('[data-holders] button:enabled')}
        />
        <Holders open={open} progress={progress} chosen={chosen} onPin={pin} onCrossOut={crossOut} />
      </div>
      <p className="visually-hidden" aria-live="polite">
        {news && t(news)}
      </p>
      {refused && <Objection open={open} refused={refused} onClose={() => setRefused(null)} />}
      {hint && hintsTaken > 2 && (
        <Dialog title={t(caseWords.why())} onClose={() => setHintsTaken(2)}>
          {hint.grounds.map((index) => {
            const statement = at(turnedUp(puzzle, pins), index);
            const told = { speaker: holderName(puzzle, statement.speaker), statement: testimonyOf(puzzle, statement) };
            return (
              <p key={index} className="soft">
                {t(caseWords.lead({ number: index + 1, ...told }))}
              </p>
            );
          })}
          {reasonsFor(puzzle, pins, hint)
            .map((paragraph) => t(sentences(...paragraph)))
            .map((text) => (
              <p key={text}>{text}</p>
            ))}
        </Dialog>
      )}
    </main>
  );
}
