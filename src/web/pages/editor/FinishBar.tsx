import { lazy, type ReactElement, Suspense, useState } from 'react';
import { summaryOf } from '../../../edition/check/advice.js';
import type { Fault } from '../../../edition/check/faults.js';
import type { Edition } from '../../../edition/edition.js';
import { PACKS } from '../../../edition/limits.js';
import { playEdition } from '../../features/game/custom-edition.js';
import { Button } from '../../ui/Button.js';
import { Dialog } from '../../ui/Dialog.js';
import { Glyph } from '../../ui/Glyph.js';
import type { Draft } from './draft.js';
import { labelOf, type Review, wordFault } from './review.js';

const PrintDialog = lazy(() => import('../../features/print/PrintDialog.js'));
const MOST_LISTED = 60;

interface FinishBarProps {
  readonly draft: Draft;
  readonly review: Review;
  readonly onMend: (fault: Fault) => void;
}

function sectionOf({ game }: Draft, { path: [field] }: Fault): string {
  const pack = PACKS.find((name) => name === field);
  if (pack) return `${labelOf(game, pack)}s`;
  return field === 'title' || field === 'victim' ? 'The crime' : 'The board';
}

/** Play and Print, always in view. Until the edition is sound they list what it needs. */
export function FinishBar({ draft, review: { edition, faults }, onMend }: FinishBarProps): ReactElement {
  const [showing, setShowing] = useState<'print' | 'faults' | null>(null);
  const close = (): void => setShowing(null);
  const whenSound = (act: (sound: Edition) => void) => (): void => (edition ? act(edition) : setShowing('faults'));
  const todo = `${faults.length} ${faults.length === 1 ? 'thing' : 'things'} to do`;
  return (
    <div className="editor-finish">
      <p role="status" className={edition ? 'editor-ready' : 'soft'}>
        <strong>{edition ? 'Ready' : todo}</strong>
        {edition && <span className="editor-summary">: {summaryOf(edition)}</span>}
      </p>
      <Button onClick={whenSound(() => setShowing('print'))}>
        <Glyph name="print" />
        Print
      </Button>
      <Button variant="primary" onClick={whenSound(playEdition)}>
        <Glyph name="play" />
        Play
      </Button>
      {showing === 'print' && edition && (
        <Suspense>
          <PrintDialog edition={edition} onClose={close} />
        </Suspense>
      )}
      {showing === 'faults' && (
        <Dialog title={`${todo} first`} onClose={close}>
          <ul className="editor-faults stack">
            {faults.slice(0, MOST_LISTED).map((fault) => (
              <li key={JSON.stringify(fault)}>
                <Button
                  onClick={() => {
                    close();
                    onMend(fault);
                  }}
                >
                  <span>
                    <strong>{sectionOf(draft, fault)}</strong> {wordFault(draft, fault)}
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
