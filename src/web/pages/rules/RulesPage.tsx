import type { ReactElement } from 'react';
import { useParams } from 'wouter';
import { BUILT_IN } from '../../../edition/built-in.js';
import { rulesText } from '../../../games/registries/rules-text.js';
import { FaceRow } from '../../features/game/Face.js';
import { anchorOf, RulesSections } from '../../features/rules/RulesSections.js';
import { BoardArt } from '../../ui/art/BoardArt.js';
import { LinkButton } from '../../ui/Button.js';
import { NotFound } from '../../ui/NotFound.js';
import { Page } from '../../ui/Page.js';

export default function RulesPage(): ReactElement {
  const { game } = useParams();
  if (game !== 'clou' && game !== 'cthluedo') return <NotFound />;
  const edition = BUILT_IN[game];
  const text = rulesText(edition);
  const examples = [edition.suspects, edition.weapons, edition.rooms].flatMap((pack) => pack[0]?.name ?? []);
  const actions = (
    <>
      <LinkButton href={`/learn/${game}`}>Learn by playing</LinkButton>
      <LinkButton href={`/play/${game}`} variant="primary">
        Play
      </LinkButton>
    </>
  );
  return (
    <Page title={`How to play ${edition.title}`} game={game} actions={actions}>
      <div className="rules-page">
        <div className="rules-side stack">
          <BoardArt edition={edition} label="The board" />
          <nav aria-label="Contents">
            <ol>
              {text.sections.map(({ title }) => (
                <li key={title}>
                  <a href={`#${anchorOf(title)}`}>{title}</a>
                </li>
              ))}
            </ol>
          </nav>
        </div>
        <article className="rules paper">
          <FaceRow edition={edition} faces={examples} large />
          <p className="rules-aim">{text.aim}</p>
          <RulesSections text={text} heading="h2" />
        </article>
      </div>
    </Page>
  );
}
