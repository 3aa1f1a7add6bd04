import { type ReactElement, useState } from 'react';
import { reasonOf } from '../../../../core/refusal.js';
import { seatLimits } from '../../../../edition/edition.js';
import { t } from '../../../../i18n/format.js';
import type { PlayerInfo } from '../../../../protocol/table.js';
import { myBotLevel } from '../../../features/setup/profile.js';
import { useTable } from '../../../transport/table-context.js';
import { Button } from '../../../ui/Button.js';
import { classes } from '../../../ui/classes.js';
import { Dialog } from '../../../ui/Dialog.js';
import { Glyph } from '../../../ui/Glyph.js';
import { Mute } from '../Moderation.js';
import { peopleWords } from '../people-words.js';
import { MoveSeat, Reinvite } from '../SeatLink.js';
import { birthdaysAt } from './birthdays.js';
import { PlayerForm } from './PlayerForm.js';
import styles from './Players.module.css';
import { PlayerTag } from './PlayerTag.js';
import panel from './panel.module.css';
import { lobbyWords } from './words.js';

function EditDialog({ player, onClose }: { readonly player: PlayerInfo; readonly onClose: () => void }): ReactElement {
  const { link, mine, act, warn } = useTable();
  const own = mine.includes(player);
  const remove = async (): Promise<void> => {
    const answer = await link.leave(player.id);
    if (answer.ok) birthdaysAt(link).delete(player.id);
    else warn(t(reasonOf(answer.refusal)));
  };
  const promote = async (): Promise<void> => {
    if (await act({ type: 'makeHost', player: player.id })) onClose();
  };
  return (
    <Dialog title={player.name} onClose={onClose}>
      <PlayerForm player={player} onDone={onClose}>
        <Button variant="danger" onClick={remove}>
          {t(own ? lobbyWords.leave() : peopleWords.remove())}
        </Button>
      </PlayerForm>
      {!player.bot && (
        <div className="row">
          {own ? <MoveSeat player={player} /> : <Reinvite player={player} />}
          {!own && player.present && !player.program && <Button onClick={promote}>{t(peopleWords.makeHost())}</Button>}
          {!own && <Mute player={player} />}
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
  const label = by < 0 ? lobbyWords.moveUp : lobbyWords.moveDown;
  return (
    <Button variant="quiet" aria-label={t(label({ name: player.name }))} aria-disabled={!neighbour} onClick={swap}>
      <Glyph name={by < 0 ? 'up' : 'down'} />
    </Button>
  );
}

function Row({ player }: { readonly player: PlayerInfo }): ReactElement {
  const { mine, isHost } = useTable();
  const [editing, setEditing] = useState(false);
  const mayEdit = isHost || mine.includes(player);
  return (
    <li className={styles.player}>
      <PlayerTag player={player} />
      {isHost && <Shift player={player} by={-1} />}
      {isHost && <Shift player={player} by={1} />}
      {mayEdit && (
        <Button
          variant="quiet"
          aria-label={t(lobbyWords.change({ name: player.name }))}
          onClick={() => setEditing(true)}
        >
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
      <div className={panel.heading}>
        <h2 id="lobby-players" tabIndex={-1}>
          {t(lobbyWords.players())}
        </h2>
        <p className="soft" role="status">
          {t(lobbyWords.seatsTaken({ taken: players.length, max }))}
        </p>
      </div>
      <ol className={styles.players} aria-label={t(lobbyWords.seats())}>
        {players.map((player) => (
          <Row key={player.id} player={player} />
        ))}
      </ol>
      {mine.length > 0 && (
        <div className={classes('row', panel.buttons)}>
          {isHost && (
            <Button aria-disabled={full} onClick={() => act({ type: 'addBot', bot: myBotLevel.get() })}>
              <Glyph name="bot" />
              {t(lobbyWords.addBot())}
            </Button>
          )}
          <Button disabled={full} onClick={() => setAdding(true)}>
            <Glyph name="plus" />
            {t(lobbyWords.addHere())}
          </Button>
        </div>
      )}
      <Dialog open={adding} title={t(lobbyWords.passAndPlay())} onClose={() => setAdding(false)}>
        <p className="soft">{t(lobbyWords.passAndPlayText())}</p>
        <PlayerForm onDone={() => setAdding(false)} />
      </Dialog>
    </section>
  );
}
