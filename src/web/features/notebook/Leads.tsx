import type { CSSProperties, ReactElement } from 'react';
import type { Odds } from '../../../solver/answers.js';
import type { Notes } from '../../../solver/notes.js';
import { chanceInWords } from '../../../solver/wording.js';
import { namedTogether } from './turn-words.js';
import type { Deducing } from './use-deduction.js';
import { SOLVER_FAILED, useSolver } from './use-solver.js';

interface LeadsProps {
  readonly notes: Notes;
  readonly deducing: Deducing;
  /** The room that my piece is in, whose advice comes first. */
  readonly room?: string | null;
}

const DEALS = new Intl.NumberFormat('en-GB', {
  notation: 'compact',
  compactDisplay: 'long',
  maximumSignificantDigits: 3,
});

function countInWords(deals: number, exact: boolean): string {
  if (exact && deals < 1e6) return deals.toLocaleString('en-GB', { maximumFractionDigits: 0 });
  return deals < 1e15 ? DEALS.format(deals) : `10 to the power of ${Math.round(Math.log10(deals))}`;
}

function dealsInWords({ deals, exact }: Odds): string {
  if (deals === 1) return 'Only one deal fits what you know.';
  const count = countInWords(deals, exact);
  return exact
    ? `Exact odds, over all ${count} deals that fit what you know.`
    : `An estimate from a sample: about ${count} deals fit what you know, too many to weigh each.`;
}

function meter(share: number): CSSProperties {
  return { '--share': share } as CSSProperties;
}

function Suggestions({ notes, room }: Omit<LeadsProps, 'deducing'>): ReactElement {
  const { answer, pending, failed } = useSolver({ ask: 'advise', notes });
  if (!answer?.ok) return <p className="soft">{failed ? SOLVER_FAILED : 'Working it out…'}</p>;
  const most = Math.max(...answer.value.map(({ bits }) => bits));
  const advice = answer.value.toSorted((one, other) => Number(other.cards[2] === room) - Number(one.cards[2] === room));
  return (
    <ul className="pad-meters" aria-busy={pending}>
      {advice.map(({ cards: [suspect, weapon, where], bits, reason }) => (
        <li key={where} style={meter(most > 0 ? bits / most : 0)}>
          <b>
            {where}
            {where === room && ' (you are here)'}: {namedTogether([suspect, weapon])}
          </b>
          <span>{bits.toFixed(2)} bits</span>
          <small>{reason}</small>
        </li>
      ))}
    </ul>
  );
}

function whyNoOdds({ failed, pending }: Deducing): string {
  if (failed) return SOLVER_FAILED;
  return pending ? 'Working it out…' : 'There are no odds until the notes agree with each other.';
}

/** The likeliest solutions, and the best suggestion for each room. */
export function Leads({ notes, deducing, room }: LeadsProps): ReactElement {
  const odds = deducing.deduction?.odds;
  if (!odds) return <p className="pad-aside">{whyNoOdds(deducing)}</p>;
  const solved = odds.likeliest[0]?.chance === 1;
  return (
    <div className="pad-prose">
      <h2>{solved ? 'The solution' : `Likeliest solutions${odds.exact ? '' : ' (estimate)'}`}</h2>
      <ol className="pad-meters">
        {odds.likeliest.map(({ cards, chance }) => (
          <li key={cards.join('\n')} style={meter(chance)}>
            <b>{namedTogether(cards)}</b>
            <span>{chanceInWords(chance, 0.02)}</span>
          </li>
        ))}
      </ol>
      <small className="soft">{dealsInWords(odds)}</small>
      {notes.me !== null && !solved && (
        <>
          <h2>What to suggest</h2>
          <small className="soft">The best for each room. Each bit that you learn halves your doubt.</small>
          <Suggestions notes={notes} room={room} />
        </>
      )}
    </div>
  );
}
