import type { ReactElement } from 'react';
import { t } from '../../../i18n/format.js';
import { runsUnattended } from '../../../protocol/slow.js';
import type { PlayerInfo } from '../../../protocol/table.js';
import { ClaimHost } from '../../features/seat/HostRole.js';
import { useTable } from '../../transport/table-context.js';
import { Button } from '../../ui/Button.js';
import { classes } from '../../ui/classes.js';
import { Switch } from '../../ui/fields.js';
import { gameRooms } from './games.js';
import { PlayerTag } from './lobby/PlayerTag.js';
import { Mute, Remove } from './Moderation.js';
import { peopleWords } from './people-words.js';
import { MoveSeat, Reinvite } from './SeatLink.js';
import styles from './Seats.module.css';

function Person({ player }: { readonly player: PlayerInfo }): ReactElement {
  const { mirror, mine, isHost, act } = useTable();
  const { id } = player;
  const { alwaysPassHint } = gameRooms.use(mirror.edition.game);
  const own = mirror.own.find((seat) => seat.player === id);
  const playing = mirror.info.stage === 'playing';
  const slow = runsUnattended(mirror.info);
  const mayHandOver = !player.standIn && (own || (mine.length > 0 && !player.present && !slow));
  const mayTakeBack = player.standIn && own;
  return (
    <li className={classes('stack', styles.seat)} aria-label={player.name}>
      <PlayerTag player={player} />
      <div className="row">
        {playing && (mayHandOver || mayTakeBack) && (
          <Button onClick={() => act({ type: mayTakeBack ? 'takeBack' : 'handToBot', player: id })}>
            {t(mayTakeBack ? peopleWords.takeBack() : peopleWords.handToBot())}
          </Button>
        )}
        {own && <MoveSeat player={player} />}
        {isHost && !own && <Reinvite player={player} />}
        {isHost && !own && (player.present || (slow && !player.removed)) && !player.program && (
          <Button onClick={() => act({ type: 'makeHost', player: id })}>{t(peopleWords.makeHost())}</Button>
        )}
        {isHost && !own && <Mute player={player} />}
        {isHost && !own && <Remove player={player} />}
        {id === mirror.info.host && <ClaimHost atOnce />}
      </div>
      {playing && !slow && own && alwaysPassHint && (
        <Switch
          label={t(peopleWords.alwaysPass())}
          hint={t(alwaysPassHint)}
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
    <ul className={styles.seats} aria-label={t(peopleWords.people())}>
      {people.map((player) => (
        <Person key={player.id} player={player} />
      ))}
    </ul>
  );
}
