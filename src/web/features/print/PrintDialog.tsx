import { type ReactElement, useEffect, useState } from 'react';
import type { Edition } from '../../../edition/edition.js';
import { type KitOptions, PAPERS, type Paper } from '../../../print/options.js';
import { BoardArt } from '../../ui/art/BoardArt.js';
import { CardFace } from '../../ui/art/CardFace.js';
import { Button } from '../../ui/Button.js';
import { Dialog } from '../../ui/Dialog.js';
import { Choices, Switch } from '../../ui/fields.js';
import { download, fileName } from '../../ui/files.js';
import { Notice } from '../../ui/Notice.js';
import type { KitOrder, KitReply } from './messages.js';
import { orderKit } from './order-kit.js';
import './PrintDialog.css';

interface Props {
  readonly edition: Edition;
  readonly onClose: () => void;
}

const PAPER_CHOICES = (['a4', 'letter'] as const).map((value) => ({ value, label: PAPERS[value].name }));

const PRODUCTS = [
  { value: 'kit', label: 'The whole kit', hint: 'Board, cards, pieces, notebook sheets and rules.' },
  { value: 'poster', label: 'Board poster', hint: 'The board alone, on one large page, for a print shop.' },
];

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
    <div className="print-preview">
      {suspect && <CardFace game={game} pack={game === 'clou' ? 'suspect' : 'who'} card={suspect} compact />}
      <BoardArt edition={edition} />
      {weapon && <CardFace game={game} pack="weapon" card={weapon} compact />}
    </div>
  );
}

function Result({ reply }: { reply: KitReply }): ReactElement {
  if (!reply.ok) return <Notice tone="error">{reply.refusal.message}</Notice>;
  const { pages, warnings } = reply.value;
  return (
    <Notice tone={warnings.length > 0 ? 'info' : 'good'}>
      <p>
        Your PDF is downloading: {pages === 1 ? 'one page' : `${pages} pages`}. Print it at actual size, not “fit to
        page”.
      </p>
      {warnings.map((warning) => (
        <p key={warning}>{warning}</p>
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
  const [reply, setReply] = useState<KitReply | null>(null);

  useEffect(() => {
    if (!order) return undefined;
    return orderKit(order, (outcome) => {
      const name = fileName(`${order.edition.title} ${order.options.poster ? 'poster' : 'kit'}`, 'pdf');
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
  const actions = (
    <Button variant="primary" aria-disabled={order !== null} onClick={make}>
      Download the PDF
    </Button>
  );
  return (
    <Dialog title={`Print ${edition.title}`} onClose={onClose} actions={actions}>
      <Preview edition={edition} />
      <Choices
        label="What to print"
        hideLabel
        options={PRODUCTS}
        value={options.poster ? 'poster' : 'kit'}
        onChange={(product) => change({ poster: product === 'poster' })}
      />
      {!options.poster && (
        <>
          <Choices
            label="Paper"
            compact
            options={PAPER_CHOICES}
            value={options.paper}
            onChange={(paper) => change({ paper })}
          />
          <Switch
            label="Card backs"
            hint="For a printer that prints on both sides."
            checked={options.backs}
            onChange={(backs) => change({ backs })}
          />
        </>
      )}
      <Switch
        label="Save ink"
        hint="Black lines on white."
        checked={options.inkSaver}
        onChange={(inkSaver) => change({ inkSaver })}
      />
      <div aria-live="polite">
        {(order || reply) && (
          <div key={order ? 'making' : 'made'} ref={bringIntoView}>
            {reply ? <Result reply={reply} /> : <Notice>Making your PDF…</Notice>}
          </div>
        )}
      </div>
    </Dialog>
  );
}
