import type { ReactNode } from 'react';
import { LEVELS } from '../../../bots/bot.js';
import { GAME_NAMES, TRAITS } from '../../../games/registries/traits.js';
import { t } from '../../../i18n/format.js';
import { levelChoices } from '../../features/setup/settings-fields.js';
import type { MyGame } from '../../transport/my-games.js';
import styles from './GamesPage.module.css';
import { gamesWords } from './games-words.js';
import { tallyOf } from './tally.js';

export function Tallies({ games }: { readonly games: readonly MyGame[] }): ReactNode {
  if (!GAME_NAMES.some((game) => LEVELS.some((level) => tallyOf(games, game, level).played > 0))) return null;
  const levels = levelChoices();
  return (
    <section className="panel stack" aria-labelledby="games-record">
      <h2 id="games-record">{t(gamesWords.record())}</h2>
      <table className={styles.tallies}>
        <thead>
          <tr>
            <td />
            {levels.map(({ value, label }) => (
              <th key={value} scope="col">
                {label}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {GAME_NAMES.map((game) => (
            <tr key={game}>
              <th scope="row">{TRAITS[game].title}</th>
              {levels.map(({ value }) => (
                <td key={value}>{t(gamesWords.tally({ ...tallyOf(games, game, value) }))}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <p className="field-hint">{t(gamesWords.recordHint())}</p>
    </section>
  );
}
