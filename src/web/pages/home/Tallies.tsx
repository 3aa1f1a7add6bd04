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
  return (
    <section className="panel stack" aria-labelledby="games-record">
      <h2 id="games-record">{t(gamesWords.record())}</h2>
      <table className={styles.tallies}>
        <thead>
          <tr>
            <td />
            {GAME_NAMES.map((game) => (
              <th key={game} scope="col">
                {TRAITS[game].title}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {levelChoices().map(({ value, label }) => (
            <tr key={value}>
              <th scope="row">{label}</th>
              {GAME_NAMES.map((game) => (
                <td key={game}>{t(gamesWords.tally({ ...tallyOf(games, game, value) }))}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <p className="field-hint">{t(gamesWords.recordHint())}</p>
    </section>
  );
}
