import type { ReactElement } from 'react';
import type { PlayerInfo } from '../../../../protocol/table.js';
import { useTable } from '../../../transport/table-context.js';
import { Piece } from '../../../ui/art/Piece.js';
import './lobby.css';

export function PlayerTag({ player }: { readonly player: PlayerInfo }): ReactElement {
  const { mirror, mine } = useTable();
  const card = mirror.edition.suspects.find(({ name }) => name === player.piece);
  const facts = [
    player.name !== player.piece && player.piece,
    player.bot && `${player.bot} bot`,
    mine.includes(player) && (mine.length > 1 ? 'on this device' : 'you'),
    mirror.info.host === player.id && 'host',
    !player.present && 'away',
    player.standIn && 'bot playing',
    player.birthday && mirror.info.stage === 'lobby' && 'birthday given',
  ];
  return (
    <div className="player-tag">
      {card && <Piece card={card} />}
      <p>
        <bdi>{player.name}</bdi> <span className="field-hint">{facts.filter(Boolean).join(' · ')}</span>
      </p>
    </div>
  );
}
