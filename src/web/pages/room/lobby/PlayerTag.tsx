import type { ReactElement } from 'react';
import { CHARACTERS } from '../../../../bots/characters.js';
import { t } from '../../../../i18n/format.js';
import { card } from '../../../../i18n/message.js';
import { runsUnattended } from '../../../../protocol/slow.js';
import type { PlayerInfo } from '../../../../protocol/table.js';
import { useTable } from '../../../transport/table-context.js';
import { Piece } from '../../../ui/art/Piece.js';
import { peopleWords } from '../people-words.js';
import styles from './PlayerTag.module.css';
import { lobbyWords } from './words.js';

export function PlayerTag({ player }: { readonly player: PlayerInfo }): ReactElement {
  const { mirror, mine } = useTable();
  const piece = mirror.edition.suspects.find(({ name }) => name === player.piece);
  const style = player.bot && CHARACTERS.get(player.name);
  const facts = [
    player.name !== player.piece && card(player.piece),
    player.bot && lobbyWords.bot({ level: player.bot }),
    style && lobbyWords.style({ style }),
    mine.includes(player) && (mine.length > 1 ? lobbyWords.onThisDevice() : lobbyWords.you()),
    mirror.info.host === player.id && lobbyWords.host(),
    player.program && peopleWords.program(),
    !player.present && (player.removed ? peopleWords.removed() : !runsUnattended(mirror.info) && peopleWords.away()),
    player.muted && peopleWords.muted(),
    player.standIn && peopleWords.botPlaying(),
    player.birthday && mirror.info.stage === 'lobby' && lobbyWords.birthdayGiven(),
  ];
  return (
    <div className={styles.tag}>
      {piece && <Piece card={piece} />}
      <p>
        <bdi>{player.name}</bdi>{' '}
        <span className="field-hint">{facts.flatMap((fact) => (fact ? t(fact) : [])).join(' · ')}</span>
      </p>
    </div>
  );
}
