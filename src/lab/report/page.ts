import { ICON_CREDIT } from '../../art/icons.js';
import { at } from '../../core/lists.js';
import { LAB, type Lot } from '../../games/registries/lab.js';
import { counted } from '../counted.js';
import type { Findings } from '../findings.js';
import { endingsInWords, matchInWords } from '../findings-text.js';
import { percent } from '../interval.js';
import type { Match } from '../match.js';
import { barChart, lengthChart } from './charts.js';
import { heatMap } from './heat-map.js';
import { html, Markup } from './html.js';
import { styleSheet } from './style.js';

const turnOrder: Lot = { title: 'Wins by turn order', head: 'Plays', note: 'Does it pay to go first?' };

function section(title: string, note: string, chart: Markup): Markup {
  return html`<section><h2>${title}</h2><p>${note}</p>${chart}</section>`;
}

/** The share of its games that a seat would win if nothing made any difference. */
function evenShare({ games, noWinner, wins }: Findings): number {
  return (games - noWinner) / (games * wins.length);
}

function winsByBot({ bots }: Match, findings: Findings): Markup {
  const bars = bots.map((bot, entry) => {
    const forfeits = at(findings.forfeits, entry);
    const name = `${entry + 1}. ${bot}${forfeits > 0 ? ` (${counted(forfeits, 'forfeit')})` : ''}`;
    return { name, count: at(findings.wins, entry), of: findings.games };
  });
  const note =
    'Here and below, a whisker is a 95% interval and the dotted line an even share. ▲ and ▼ mark what is too far from it to be luck.';
  return section('Wins by bot', note, barChart(['Bot', 'Games won'], bars, evenShare(findings)));
}

function winsByLots({ edition }: Match, findings: Findings): Markup[] {
  return Object.entries({ turnOrder, ...LAB[edition.game].lots }).flatMap(([lot, { title, head, note }]) => {
    const bars = findings.winsBy[lot]?.map(({ name, wins, seats }) => ({ name, count: wins, of: seats }));
    return bars ? section(title, note, barChart([head, 'Games won'], bars, evenShare(findings))) : [];
  });
}

function howGamesGo(match: Match, findings: Findings): Markup[] {
  const { lengths, medianRounds, games } = findings;
  const endings = endingsInWords(match, findings).map(({ name, games: count }) => ({ name, count, of: games }));
  return [
    section('Game length', 'The dark column holds the median game.', lengthChart(lengths, medianRounds)),
    section('How games end', 'Endings that never came are left out.', barChart(['Ending', 'Games'], endings, null)),
  ];
}

function traffic({ edition }: Match, findings: Findings): Markup[] {
  const of = Math.max(
    1,
    findings.entries.reduce((sum, count) => sum + count, 0),
  );
  const bars = edition.rooms.map(({ name }, room) => ({ name, count: at(findings.entries, room), of }));
  const [head, plural] = LAB[edition.game].rooms;
  return [
    section('Heat map of the board', 'How often each square was stepped on.', heatMap(edition, findings)),
    section(`Visits to ${plural}`, 'Where moves ended indoors.', barChart([head, 'Share of visits'], bars, null)),
  ];
}

function headlines({ edition }: Match, { games, noWinner, medianRounds, kills }: Findings): Markup {
  const figures = [
    ['Games with a winner', percent(1 - noWinner / games)],
    ['Median length', counted(medianRounds, 'round')],
    ...(LAB[edition.game].killEvent ? [['Kills a game', (kills / games).toFixed(1)]] : []),
  ];
  return html`<dl>${figures.map((pair) => html`<div><dt>${at(pair, 0)}</dt><dd>${at(pair, 1)}</dd></div>`)}</dl>`;
}

/** One HTML page that needs nothing else: no script, and nothing from the network. */
export function reportPage(match: Match, findings: Findings): string {
  const { title, game } = match.edition;
  return html`<!doctype html>
<html lang="en-GB">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title}: lab report</title>
<style>${new Markup(styleSheet(game))}</style>
</head>
<body>
<header><h1>${title}</h1><p>Lab report on ${matchInWords(match, findings.games)}.</p>${headlines(match, findings)}</header>
<main>${[winsByBot(match, findings), howGamesGo(match, findings), traffic(match, findings), winsByLots(match, findings)]}</main>
<footer>Made by <code>foulplay simulate</code>. ${ICON_CREDIT}.</footer>
</body>
</html>
`.text;
}
