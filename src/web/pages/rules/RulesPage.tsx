import type { ReactElement } from 'react';
import { useParams, useSearch } from 'wouter';
import { castWords } from '../../../art/words.js';
import { BUILT_IN } from '../../../edition/built-in.js';
import type { GameName } from '../../../edition/edition.js';
import { isGameName } from '../../../games/registries/traits.js';
import { t } from '../../../i18n/format.js';
import { FaceRow } from '../../features/game/Face.js';
import { useRetelling } from '../../features/game/use-retelling.js';
import { Cast } from '../../features/rules/Cast.js';
import { RULEBOOKS } from '../../features/rules/games.js';
import { anchorOf, RulesSheet } from '../../features/rules/RulesSheet.js';
import { gameSetups } from '../../features/setup/games.js';
import { BoardArt } from '../../ui/art/BoardArt.js';
import { ART } from '../../ui/art/games.js';
import { LinkButton } from '../../ui/Button.js';
import { classes } from '../../ui/classes.js';
import { NotFound } from '../../ui/NotFound.js';
import { Page } from '../../ui/Page.js';
import styles from './RulesPage.module.css';
import { rulesPageWords } from './words.js';

export default function RulesPage(): ReactElement {
  const { game } = useParams();
  return isGameName(game) ? <Rules game={game} /> : <NotFound />;
}

function Rules({ game }: { readonly game: GameName }): ReactElement {
  const wanted = new URLSearchParams(useSearch()).get('preset');
  const preset =
    wanted === null
      ? undefined
      : gameSetups
          .use(game)
          .presets(BUILT_IN[game])
          .find(({ id }) => id === wanted);
  const edition = preset?.edition ?? BUILT_IN[game];
  useRetelling(edition);
  void RULEBOOKS.load(game);
  ART.use(game);
  const rulebook = RULEBOOKS.use(game);
  const whole = rulebook.text(edition, preset?.rules);
  const agreed = preset ? [{ title: preset.name, items: rulebook.inForce(preset.rules) }] : [];
  const text = { ...whole, sections: [...agreed, ...whole.sections] };
  const examples = [edition.suspects, edition.weapons, edition.rooms].flatMap((pack) => pack[0]?.name ?? []);
  const actions = (
    <>
      {!edition.missing && <LinkButton href={`/learn/${game}`}>{t(rulesPageWords.learn())}</LinkButton>}
      <LinkButton href={preset ? `/play/${game}?preset=${preset.id}` : `/play/${game}`} variant="primary">
        {t(rulesPageWords.play())}
      </LinkButton>
    </>
  );
  return (
    <Page title={t(rulesPageWords.title({ title: edition.title }))} game={game} actions={actions}>
      <div className={styles.page}>
        <div className={classes(styles.side, 'stack')}>
          <BoardArt edition={edition} className={styles.board} label={t(rulesPageWords.board())} />
          <nav aria-label={t(rulesPageWords.contents())}>
            <ol>
              {text.sections.map(({ title }) => (
                <li key={title.code}>
                  <a href={`#${anchorOf(title)}`}>{t(title)}</a>
                </li>
              ))}
              <li>
                <a href="#cast">{t(castWords.title())}</a>
              </li>
            </ol>
          </nav>
        </div>
        <div className="stack">
          <RulesSheet text={text} heading="h2">
            <FaceRow edition={edition} faces={examples} large />
          </RulesSheet>
          <section id="cast" className="stack" aria-labelledby="cast-title">
            <h2 id="cast-title">{t(castWords.title())}</h2>
            <Cast edition={edition} />
          </section>
        </div>
      </div>
    </Page>
  );
}
