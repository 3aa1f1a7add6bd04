import { type ReactElement, useEffect, useState } from 'react';
import { type Outcome, reasonOf } from '../../../core/refusal.js';
import type { Edition } from '../../../edition/edition.js';
import { t } from '../../../i18n/format.js';
import type { Kit } from '../../../print/kit.js';
import { type KitOptions, PAPERS, type Paper } from '../../../print/options.js';
import { BoardArt } from '../../ui/art/BoardArt.js';
import { CardFace } from '../../ui/art/CardFace.js';
import { Button } from '../../ui/Button.js';
import { Dialog } from '../../ui/Dialog.js';
import { Choices, Switch } from '../../ui/fields.js';
import { download, fileName } from '../../ui/files.js';
import { Notice } from '../../ui/Notice.js';
import { type KitOrder, orderKit } from './order-kit.js';
import styles from './PrintDialog.module.css';
import { printWords } from './words.js';

interface Props {
  readonly edition: Edition;
  readonly onClose: () => void;
}

function localPaper(): Paper {
  return /-(US|CA|MX|PH|CL|CO)\b/.test(navigator.language) ? 'letter' : 'a4';
}

function bringIntoView(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: 'nearest' });
}

function Preview({ edition }: { edition: Edition }): ReactElement {
  const { game, suspects, weapons } = edition;
  const [suspect, weapon] = [suspects[0], weapons[0]];
  return (
    <div className={styles.preview}>
      {suspect && <CardFace game={game} pack="suspect" card={suspect} compact />}
      <BoardArt edition={edition} />
      {weapon && <CardFace game={game} pack="weapon" card={weapon} compact />}
    </div>
  );
}

function Result({ reply }: { reply: Outcome<Kit> }): ReactElement {
  if (!reply.ok) return <Notice tone="error">{t(reasonOf(reply.refusal))}</Notice>;
  const { pages, warnings } = reply.value;
  return (
    <Notice tone={warnings.length > 0 ? 'info' : 'good'}>
      <p>{t(printWords.downloading({ pages }))}</p>
      {warnings.map((warning) => (
        <p key={t(warning)}>{t(warning)}</p>
      ))}
    </Notice>
  );
}

/** Closing it calls off a PDF that is still being made. */
export default function PrintDialog({ edition, onClose }: Props): ReactElement {
  const [options, setOptions] = useState<KitOptions>({
    paper: localPaper(),
    inkSaver: false,
    backs: false,
    poster: false,
  });
  const [order, setOrder] = useState<KitOrder | null>(null);
  const [reply, setReply] = useState<Outcome<Kit> | null>(null);

  useEffect(() => {
    if (!order) return undefined;
    return orderKit(order, (outcome) => {
      const named = order.options.poster ? printWords.posterFile : printWords.kitFile;
      const name = fileName(t(named({ title: order.edition.title })), 'pdf');
      if (outcome.ok) download(name, outcome.value.pdf, 'application/pdf');
      setReply(outcome);
      setOrder(null);
    });
  }, [order]);

  const change = (changes: Partial<KitOptions>): void => setOptions({ ...options, ...changes });
  const make = (): void => {
    setReply(null);
    setOrder(order ?? { edition, options });
  };
  const papers = (['a4', 'letter'] as const).map((value) => ({ value, label: t(PAPERS[value].name) }));
  const products = [
    { value: 'kit', label: t(printWords.kit()), hint: t(printWords.kitHint()) },
    { value: 'poster', label: t(printWords.poster()), hint: t(printWords.posterHint()) },
  ];
  const actions = (
    <Button variant="primary" aria-disabled={order !== null} onClick={make}>
      {t(printWords.download())}
    </Button>
  );
  return (
    <Dialog title={t(printWords.title({ title: edition.title }))} onClose={onClose} actions={actions}>
      <Preview edition={edition} />
      <Choices
        label={t(printWords.product())}
        hideLabel
        options={products}
        value={options.poster ? 'poster' : 'kit'}
        onChange={(product) => change({ poster: product === 'poster' })}
      />
      {!options.poster && (
        <>
          <Choices
            label={t(printWords.paper())}
            compact
            options={papers}
            value={options.paper}
            onChange={(paper) => change({ paper })}
          />
          <Switch
            label={t(printWords.backs())}
            hint={t(printWords.backsHint())}
            checked={options.backs}
            onChange={(backs) => change({ backs })}
          />
        </>
      )}
      <Switch
        label={t(printWords.inkSaver())}
        hint={t(printWords.inkSaverHint())}
        checked={options.inkSaver}
        onChange={(inkSaver) => change({ inkSaver })}
      />
      <div aria-live="polite">
        {(order || reply) && (
          <div key={order ? 'making' : 'made'} ref={bringIntoView}>
            {reply ? <Result reply={reply} /> : <Notice>{t(printWords.making())}</Notice>}
          </div>
        )}
      </div>
    </Dialog>
  );
}
