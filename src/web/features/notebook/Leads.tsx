import type { CSSProperties, ReactElement } from 'react';
import { type Reader, t } from '../../../i18n/format.js';
import { locale } from '../../../i18n/language.js';
import { card, type Message, type Value } from '../../../i18n/message.js';
import type { Odds } from '../../../solver/answers.js';
import { chanceOf } from '../../../solver/chances.js';
import type { Notes } from '../../../solver/notes.js';
import { cardsTogether, playerIn } from '../../../solver/references.js';
import styles from './Leads.module.css';
import prose from './prose.module.css';
import type { Deducing } from './use-deduction.js';
import { useSolver } from './use-solver.js';
import { leadWords, padWords } from './words.js';

interface LeadsProps {
  readonly notes: Notes;
  readonly deducing: Deducing;
  /** The room that my piece is in, whose advice comes first. */
  readonly room?: string | null;
  readonly reader?: Reader;
}

function countInWords(deals: number, exact: boolean): Value {
  if (exact && deals < 1e6) return deals.toLocaleString(locale(), { maximumFractionDigits: 0 });
  if (deals >= 1e15) return leadWords.hugeCount({ power: Math.round(Math.log10(deals)) });
  return deals.toLocaleString(locale(), { notation: 'compact', compactDisplay: 'long', maximumSignificantDigits: 3 });
}

/** An onlooker's notes have no seat, and only the onlooker reads them. */
const ONLOOKER = { seat: -1, name: '' };

function dealsInWords(notes: Notes, { deals, exact }: Odds, reader: Reader): string {
  const who = notes.me === null ? ONLOOKER : playerIn(notes, notes.me);
  const counted = exact ? leadWords.exact : leadWords.estimated;
  const words = deals === 1 ? leadWords.oneDeal({ who }) : counted({ who, count: countInWords(deals, exact) });
  return t(words, who === ONLOOKER ? ONLOOKER.seat : reader);
}

function meter(share: number): CSSProperties {
  return { '--share': share } as CSSProperties;
}

function Suggestions({
  notes,
  room,
  reader,
  who,
}: Omit<LeadsProps, 'deducing'> & { readonly who: Value }): ReactElement {
  const { answer, pending, failed } = useSolver({ ask: 'advise', notes });
  if (!answer?.ok) return <p className="soft">{t(failed ? padWords.solverFailed() : padWords.working())}</p>;
  const most = Math.max(...answer.value.map(({ bits }) => bits));
  const advice = [...answer.value].sort(
    (one, other) => Number(other.cards[2] === room) - Number(one.cards[2] === room),
  );
  const heading = (where: string, others: readonly string[]): Message => {
    const named = { room: card(where), cards: cardsTogether(others) };
    return where === room ? leadWords.suggestionHere({ ...named, who }) : leadWords.suggestion(named);
  };
  return (
    <ul className={styles.meters} aria-busy={pending}>
      {advice.map(({ cards: [suspect, weapon, where], bits, why }) => (
        <li key={where} style={meter(most > 0 ? bits / most : 0)}>
          <b>{t(heading(where, [suspect, weapon]), reader)}</b>
          <span>{t(leadWords.bits({ bits }))}</span>
          <small>{t(why, reader)}</small>
        </li>
      ))}
    </ul>
  );
}

function whyNoOdds({ failed, pending }: Deducing): Message {
  if (failed) return padWords.solverFailed();
  return pending ? padWords.working() : leadWords.noOdds();
}

/** The likeliest solutions, and the best suggestion for each room. */
export function Leads({ notes, deducing, room, reader = notes.me }: LeadsProps): ReactElement {
  const odds = deducing.deduction?.odds;
  if (!odds) return <p className={prose.aside}>{t(whyNoOdds(deducing))}</p>;
  const solved = odds.likeliest[0]?.chance === 1;
  const likeliest = odds.exact ? leadWords.likeliest() : leadWords.likeliestEstimated();
  return (
    <div className={prose.prose}>
      <h2>{t(solved ? leadWords.solution() : likeliest)}</h2>
      <ol className={styles.meters}>
        {odds.likeliest.map(({ cards, chance }) => (
          <li key={cards.join('\n')} style={meter(chance)}>
            <b>{t(cardsTogether(cards))}</b>
            <span>{t(chanceOf(chance, 0.02))}</span>
          </li>
        ))}
      </ol>
      <small className="soft">{dealsInWords(notes, odds, reader)}</small>
      {notes.me !== null && !solved && (
        <>
          <h2>{t(leadWords.whatToSuggest())}</h2>
          <small className="soft">{t(leadWords.aboutBits())}</small>
          <Suggestions notes={notes} room={room} reader={reader} who={playerIn(notes, notes.me)} />
        </>
      )}
    </div>
  );
}
