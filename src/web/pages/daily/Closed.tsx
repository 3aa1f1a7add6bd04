import { type ReactElement, useState } from 'react';
import { storyOf } from '../../../art/card-words.js';
import { at } from '../../../core/lists.js';
import { readDay, today } from '../../../daily/dates.js';
import { membersOf } from '../../../daily/setter/bits.js';
import { caseStoryWords } from '../../../daily/story-words.js';
import { t } from '../../../i18n/format.js';
import { card, sentences } from '../../../i18n/message.js';
import { casebook, countOf, type Progress, streakOf } from '../../features/daily/casebook.js';
import { todayWords } from '../../features/daily/words.js';
import { useAddress } from '../../transport/address.js';
import { CardFace } from '../../ui/art/CardFace.js';
import { ART } from '../../ui/art/games.js';
import { Button, LinkButton } from '../../ui/Button.js';
import { TextArea } from '../../ui/fields.js';
import { Notice } from '../../ui/Notice.js';
import { linkTo, navigate, useFragment } from '../../ui/navigation.js';
import { Page } from '../../ui/Page.js';
import { newCasePath, type OpenCase, pictured } from './open-case.js';
import { resultLines, resultOf } from './result-lines.js';
import styles from './Story.module.css';
import { caseWords, closedWords } from './words.js';

const PACKS = ['suspect', 'weapon', 'room'] as const;

export function Closed({ open, progress }: { readonly open: OpenCase; readonly progress: Progress }): ReactElement {
  const { puzzle, edition, key } = open;
  const packed = useFragment('edition');
  const text = resultLines(open, progress, linkTo(open.path, useAddress().origin));
  const [shared, setShared] = useState<'copied' | 'shown'>();
  const names = membersOf(at(puzzle.deal, puzzle.hands.length)).map((index) => at(puzzle.cards, index));
  const [suspect = '', weapon = '', room = ''] = names.map(card);
  const tale = sentences(
    caseStoryWords.solved({ suspect, weapon, room }),
    storyOf(ART.use(edition.game), pictured(open, at(names, 0)))?.motive,
    countOf(progress, 'r') === 0 ? caseStoryWords.confession({ suspect }) : caseStoryWords.caught({ suspect }),
  );
  const days = readDay(key) ? streakOf(casebook.get(), today()) : 0;
  async function share(): Promise<void> {
    try {
      if (navigator.share) return await navigator.share({ text });
      await navigator.clipboard.writeText(text);
      setShared('copied');
    } catch {
      // A page on plain HTTP can do neither.
      setShared('shown');
    }
  }
  const actions = (
    <LinkButton variant="quiet" href="/cases">
      {t(caseWords.allCases())}
    </LinkButton>
  );
  return (
    <Page title={t(closedWords.closed())} lead={t(open.title)} game={edition.game} width="narrow" actions={actions}>
      <div className={styles.envelope}>
        {PACKS.map((pack, index) => (
          <CardFace key={pack} game={edition.game} pack={pack} card={pictured(open, at(names, index))} compact />
        ))}
      </div>
      <p className={styles.tale}>{t(tale)}</p>
      <p>
        <b>{t(sentences(resultOf(progress), days > 0 && todayWords.streak({ days })))}</b>{' '}
        {key === today() && t(closedWords.tomorrow())}
      </p>
      <div className="row">
        <Button variant="primary" onClick={share}>
          {t(closedWords.share())}
        </Button>
        <Button onClick={() => navigate(newCasePath(puzzle.grade, packed))}>{t(closedWords.another())}</Button>
      </div>
      {shared === 'copied' && <Notice tone="good">{t(closedWords.copied())}</Notice>}
      {shared && (
        <TextArea
          label={t(closedWords.shareLabel())}
          readOnly
          rows={6}
          value={text}
          onFocus={({ target }) => target.select()}
        />
      )}
    </Page>
  );
}
