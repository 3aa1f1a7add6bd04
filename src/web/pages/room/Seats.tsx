import type { ReactElement } from 'react';
import type { PlayerInfo } from '../../../protocol/table.js';
import { useTable } from '../../transport/table-context.js';
import { Button } from '../../ui/Button.js';
import { Switch } from '../../ui/fields.js';
import { PlayerTag } from './lobby/PlayerTag.js';
import { MoveSeat, Reinvite } from './SeatLink.js';

function Person({ player }: { readonly player: PlayerInfo }): ReactElement {
  const { mirror, mine, isHost, act } = useTable();
  const { id } = player;
  const own = mirror.own.find((seat) => seat.player === id);
  const mayHandOver = !player.standIn && (own || (mine.length > 0 && !player.present));
  const mayTakeBack = player.standIn && own;
  return (
    <li className="stack room-seat" aria-label={player.name}>
      <PlayerTag player={player} />
      <div className="row">
        {(mayHandOver || mayTakeBack) && (
          <Button onClick={() => act({ type: mayTakeBack ? 'takeBack' : 'handToBot', player: id })}>
            {mayTakeBack ? 'Take the seat back' : 'Hand to a bot'}
          </Button>
        )}
        {own && <MoveSeat player={player} />}
        {isHost && !own && <Reinvite player={player} />}
        {isHost && !own && player.present && (
          <Button onClick={() => act({ type: 'makeHost', player: id })}>Make host</Button>
        )}
      </div>
      {own && mirror.edition.game === 'cthluedo' && (
        <Switch
          label="Always pass"
          hint="Answers questions about Powers for you, after the same pause whatever you hold. Not Dead is still played."
          checked={own.alwaysPass}
          onChange={(on) => act({ type: 'alwaysPass', player: id, on })}
        />
      )}
    </li>
  );
}

/** The people at the table, and what can be done about each one's seat. */
export function Seats(): ReactElement {
  const people = useTable().mirror.info.players.filter(({ bot }) => !bot);
  return (
    <ul className="room-seats" aria-label="People at the table">
      {people.map((player) => (
        <Person key={player.id} player={player} />
      ))}
    </ul>
  );
}
