import type { ReactNode } from 'react';
import { at } from '../../../../core/lists.js';
import { reasonOf } from '../../../../core/refusal.js';
import type { SeatMove } from '../../../../games/registries/types.js';
import { t } from '../../../../i18n/format.js';
import { list } from '../../../../i18n/message.js';
import { type GuestId, TEAM_NAMES } from '../../../../protocol/party.js';
import type { OpenGame } from '../../../features/game/open-game.js';
import { Button } from '../../../ui/Button.js';
import { useParty } from './context.js';
import { gameParties } from './games.js';
import styles from './Proposals.module.css';
import { partyWords } from './words.js';

/** What the team wants to do, the best backed first, and who decides. */
export function Proposals({ openGame, captain }: { openGame: OpenGame; captain: GuestId }): ReactNode {
  const { hall, party, me, nameOf } = useParty();
  const { setup, snapshot } = openGame;
  const game = gameParties.use(setup.edition.game);
  if (snapshot.options.length === 0) {
    const team = at(TEAM_NAMES, me?.seat ?? 0);
    return (
      <p className="field-hint">
        {t(partyWords.team({ name: team }))} · {t(partyWords.captainBadge({ name: nameOf(captain) }))}
      </p>
    );
  }

  const motions = new Map<string, { move: SeatMove; names: string[] }>();
  for (const { by, move } of party.proposals) {
    const text = t(game.tellProposal(setup, move));
    motions.set(text, { move, names: [...(motions.get(text)?.names ?? []), nameOf(by)] });
  }
  const deciding = captain === party.me;
  const confirm = async (move: SeatMove): Promise<void> => {
    const refusal = await openGame.play(move);
    if (refusal) hall.warn(reasonOf(refusal));
  };
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
    <section className={styles.proposals} aria-label={t(partyWords.proposals())} aria-live="polite" tabIndex={0}>
      <p className="field-hint">
        {t(deciding ? partyWords.youCaptain() : partyWords.theyCaptain({ name: nameOf(captain) }))}
      </p>
      {[...motions]
        .sort(([, one], [, other]) => other.names.length - one.names.length)
        .map(([text, { move, names }]) => (
          <div key={text} className={styles.motion}>
            <p>
              <b>{text}</b> <small>{t(partyWords.proposedBy({ names: list(names) }))}</small>
            </p>
            {deciding && (
              <Button
                variant={move.type === 'accuse' ? 'danger' : 'primary'}
                aria-label={t(partyWords.confirmMove({ move: text }))}
                onClick={() => confirm(move)}
              >
                {t(partyWords.confirm())}
              </Button>
            )}
          </div>
        ))}
    </section>
  );
}
