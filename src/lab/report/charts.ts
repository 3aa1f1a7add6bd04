import { at, range } from '../../core/lists.js';
import { counted } from '../counted.js';
import { intervalInWords, percent, wilson } from '../interval.js';
import { html, type Markup } from './html.js';

export interface Bar {
  readonly name: string;
  readonly count: number;
  readonly of: number;
}

/** A bar this many standard errors from the even share is marked: luck alone does that once in 370 times. */
const CLEAR_DIFFERENCE = 3;
const MOST_COLUMNS = 50;

function standing({ count, of }: Bar, even: number | null): 'above' | 'below' | null {
  if (even === null || Math.abs(count - of * even) <= CLEAR_DIFFERENCE * Math.sqrt(of * even * (1 - even))) return null;
  return count > of * even ? 'above' : 'below';
}

/** Shares as bars with their 95% intervals. It is a table too, so that it can be read without being seen. */
export function barChart(heads: readonly [string, string], bars: readonly Bar[], even: number | null): Markup {
  const widest = Math.max(even ?? 0, ...bars.map(({ count, of }) => wilson(count, of).high));
  const along = (share: number): string => percent(share / widest);
  const row = (bar: Bar): Markup => {
    const { name, count, of } = bar;
    const interval = wilson(count, of);
    const mark = standing(bar, even);
    return html`<tr class="${mark}">
      <th scope="row">${name}</th>
      <td class="plot"><div role="img" aria-label="${count} of ${of}" title="${count} of ${of}">
        <i class="bar" style="width:${along(count / of)}"></i>
        <i class="whisker" style="left:${along(interval.low)};width:${along(interval.high - interval.low)}"></i>
        ${even === null ? null : html`<i class="even" style="left:${along(even)}"></i>`}
      </div></td>
      <td class="figure"><b>${mark && html`<span role="img" aria-label="clearly ${mark} even">${mark === 'above' ? '▲' : '▼'}</span> `}${percent(count / of)}</b>
        <small>${intervalInWords(interval)}</small></td>
    </tr>`;
  };
  return html`<table>
    <thead><tr><th scope="col">${heads[0]}</th><th scope="col" colspan="2">${heads[1]}</th></tr></thead>
    <tbody>${bars.map(row)}</tbody>
  </table>`;
}

/** How many games lasted each number of rounds, with several rounds to a column if games are long. */
export function lengthChart(lengths: readonly number[], median: number): Markup {
  const span = Math.ceil(lengths.length / MOST_COLUMNS);
  const counts = range(Math.ceil(lengths.length / span)).map((column) =>
    lengths.slice(column * span, (column + 1) * span).reduce((sum, count) => sum + count, 0),
  );
  const tallest = Math.max(...counts);
  const labelEvery = counts.length > 12 ? 5 : 1;
  const column = (index: number): Markup => {
    const [first, last] = [index * span + 1, (index + 1) * span];
    const title = `${span > 1 ? `${first} to ` : ''}${counted(last, 'round')}: ${counted(at(counts, index), 'game')}`;
    const middle = first <= Math.ceil(median) && Math.ceil(median) <= last;
    return html`<div class="${middle ? 'median' : null}" role="img" aria-label="${title}" title="${title}">
      <i style="height:${percent(at(counts, index) / tallest)}"></i>
      ${(index + 1) % labelEvery === 0 ? html`<span>${last}</span>` : null}
    </div>`;
  };
  return html`<p class="axis">${counted(tallest, 'game')}</p>
    <div class="columns">${range(counts.length).map(column)}</div>
    <p class="axis across">Rounds</p>`;
}
