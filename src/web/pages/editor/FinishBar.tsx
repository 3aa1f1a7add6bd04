import { lazy, type ReactElement, Suspense, useState } from 'react';
import { summaryOf } from '../../../edition/check/advice.js';
import { type Fault, nounOf } from '../../../edition/check/faults.js';
import type { Edition } from '../../../edition/edition.js';
import { PACKS } from '../../../edition/limits.js';
import { nounWords } from '../../../edition/nouns.js';
import { t } from '../../../i18n/format.js';
import type { Message } from '../../../i18n/message.js';
import { playEdition } from '../../features/game/custom-edition.js';
import { Button } from '../../ui/Button.js';
import { classes } from '../../ui/classes.js';
import { Dialog } from '../../ui/Dialog.js';
import { Glyph } from '../../ui/Glyph.js';
import { rich } from '../../ui/rich.js';
import { type CheckedDraft, placedReason } from './check-draft.js';
import type { Draft } from './draft.js';
import styles from './FinishBar.module.css';
import shared from './shared.module.css';
import { editorWords, painterWords } from './words.js';

const PrintDialog = lazy(() => import('../../features/print/PrintDialog.js'));
const MOST_LISTED = 60;

interface FinishBarProps {
  readonly draft: Draft;
  readonly checked: CheckedDraft;
  readonly onMend: (fault: Fault) => void;
}

function sectionOf({ game }: Draft, { path: [field] }: Fault): Message {
  const pack = PACKS.find((name) => name === field);
  if (pack) return nounWords.heading({ noun: nounOf(game, pack) });
  return field === 'title' || field === 'victim' ? editorWords.crime() : painterWords.heading();
}

/** Play and Print, always in view. Until the edition is sound they list what it needs. */
export function FinishBar({ draft, checked: { edition, faults }, onMend }: FinishBarProps): ReactElement {
  const [showing, setShowing] = useState<'print' | 'faults' | null>(null);
  const close = (): void => setShowing(null);
  const whenSound = (act: (sound: Edition) => void) => (): void => (edition ? act(edition) : setShowing('faults'));
  const count = faults.length;
  const status = edition ? editorWords.readyWith({ summary: summaryOf(edition) }) : editorWords.toDo({ count });
  return (
    <div className={styles.finish}>
      <p role="status" className={edition ? styles.ready : 'soft'}>
        {rich(status, { detail: (inside) => <span className={shared.wideOnly}>{inside}</span> })}
      </p>
      <Button onClick={whenSound(() => setShowing('print'))}>
        <Glyph name="print" />
        {t(editorWords.print())}
      </Button>
      <Button variant="primary" onClick={whenSound(playEdition)}>
        <Glyph name="play" />
        {t(editorWords.play())}
      </Button>
      {showing === 'print' && edition && (
        <Suspense>
          <PrintDialog edition={edition} onClose={close} />
        </Suspense>
      )}
      {showing === 'faults' && (
        <Dialog title={t(editorWords.toDoFirst({ count }))} onClose={close}>
          <ul className={classes('stack', styles.faults)}>
            {faults.slice(0, MOST_LISTED).map((fault) => (
              <li key={JSON.stringify(fault)}>
                <Button
                  onClick={() => {
                    close();
                    onMend(fault);
                  }}
                >
                  <span>
                    <strong>{t(sectionOf(draft, fault))}</strong> {t(placedReason(draft, fault))}
                  </span>
                  <Glyph name="right" />
                </Button>
              </li>
            ))}
          </ul>
        </Dialog>
      )}
    </div>
  );
}
