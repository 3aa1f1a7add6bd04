import { type ReactElement, useState } from 'react';
import { seatLimits } from '../../../../edition/edition.js';
import type { PlayerInfo } from '../../../../protocol/table.js';
import { myBotLevel } from '../../../features/setup/profile.js';
import { useTable } from '../../../transport/table-context.js';
import { Button } from '../../../ui/Button.js';
import { Dialog } from '../../../ui/Dialog.js';
import { Glyph } from '../../../ui/Glyph.js';
import { MoveSeat, Reinvite } from '../SeatLink.js';
import { birthdaysAt } from './birthdays.js';
import { PlayerForm } from './PlayerForm.js';
import { PlayerTag } from './PlayerTag.js';

function EditDialog({ player, onClose }: { readonly player: PlayerInfo; readonly onClose: () => void }): ReactElement {
  const { link, mine, act, warn } = useTable();
  const own = mine.includes(player);
  const remove = async (): Promise<void> => {
    const answer = await link.leave(player.id);
    if (answer.ok) birthdaysAt(link).delete(player.id);
    else warn(answer.refusal.message);
  };
  const promote = async (): Promise<void> => {
    if (await act({ type: 'makeHost', player: player.id })) onClose();
  };
  return (
    <Dialog title={player.name} onClose={onClose}>
      <PlayerForm player={player} onDone={onClose}>
        <Button variant="danger" onClick={remove}>
          {own ? 'Leave the table' : 'Remove'}
        </Button>
      </PlayerForm>
      {!player.bot && (
        <div className="row">
          {own ? <MoveSeat player={player} /> : <Reinvite player={player} />}
          {!own && player.present && <Button onClick={promote}>Make host</Button>}
        </div>
      )}
    </Dialog>
  );
}

function Shift({ player, by }: { readonly player: PlayerInfo; readonly by: -1 | 1 }): ReactElement {
  const { mirror, act } = useTable();
  const { players } = mirror.info;
  const neighbour = players[players.indexOf(player) + by];
  const swap = (): void => {
    if (!neighbour) return;
    const swapped = players.map((other) => (other === player ? neighbour : other === neighbour ? player : other));
    void act({ type: 'order', players: swapped.map(({ id }) => id) });
  };
  const way = by < 0 ? 'up' : 'down';
  return (
    <Button variant="quiet" aria-label={`Move ${player.name} ${way}`} aria-disabled={!neighbour} onClick={swap}>
      <Glyph name={way} />
    </Button>
  );
}

function Row({ player }: { readonly player: PlayerInfo }): ReactElement {
  const { mine, isHost } = useTable();
  const [editing, setEditing] = useState(false);
  const mayEdit = isHost || mine.includes(player);
  return (
    <li className="lobby-player">
      <PlayerTag player={player} />
      {isHost && <Shift player={player} by={-1} />}
      {isHost && <Shift player={player} by={1} />}
      {mayEdit && (
        <Button variant="quiet" aria-label={`Change or remove ${player.name}`} onClick={() => setEditing(true)}>
          <Glyph name="pencil" />
        </Button>
      )}
      {mayEdit && editing && <EditDialog player={player} onClose={() => setEditing(false)} />}
    </li>
  );
}

export function Players(): ReactElement {
  const { mirror, mine, isHost, act } = useTable();
  const [adding, setAdding] = useState(false);
  const { players } = mirror.info;
  const { max } = seatLimits(mirror.edition);
  const full = players.length >= max;
  return (
    <section className="panel stack" aria-labelledby="lobby-players">
      <div className="lobby-heading">
        <h2 id="lobby-players" tabIndex={-1}>
          At the table
        </h2>
        <p className="soft" role="status">
          {players.length} of {max} seats taken
        </p>
      </div>
      <ol className="lobby-players" aria-label="Seats, clockwise">
        {players.map((player) => (
          <Row key={player.id} player={player} />
        ))}
      </ol>
      {mine.length > 0 && (
        <div className="row lobby-submit">
          {isHost && (
            <Button aria-disabled={full} onClick={() => act({ type: 'addBot', bot: myBotLevel.get() })}>
              <Glyph name="bot" />
              Add a bot
            </Button>
          )}
          <Button disabled={full} onClick={() => setAdding(true)}>
            <Glyph name="plus" />
            Add someone on this device
          </Button>
        </div>
      )}
      <Dialog open={adding} title="Pass and play" onClose={() => setAdding(false)}>
        <p className="soft">You will share this device. A curtain hides each person’s cards from the others.</p>
        <PlayerForm onDone={() => setAdding(false)} />
      </Dialog>
    </section>
  );
}
