import type { ReactElement } from 'react';
import { useTable } from '../../transport/table-context.js';
import { Button, LinkButton } from '../../ui/Button.js';
import { fileName } from '../../ui/files.js';

export function Ending(): ReactElement {
  const { link, mirror, isHost, act } = useTable();
  const { players, host, kind } = mirror.info;
  const hostName = players.find(({ id }) => id === host)?.name;
  const [own, ...others] = mirror.own;
  const review = `/review/${link.table}${own && others.length === 0 ? `?seat=${own.seat}` : ''}`;
  return (
    <>
      {isHost && (
        <Button variant="primary" onClick={() => act({ type: 'rematch' })}>
          Rematch
        </Button>
      )}
      {isHost && kind === 'lobby' && (
        <Button onClick={() => act({ type: 'rematch', lobby: true })}>Change players or rules</Button>
      )}
      <LinkButton href={review}>Review the game</LinkButton>
      <a className="button" href={`/api/tables/${link.table}/record`} download={fileName(mirror.edition.title, 'json')}>
        Download the record
      </a>
      <LinkButton href="/">Home</LinkButton>
      {!isHost && hostName && (
        <p className="field-hint room-rematch">Stay here: if {hostName} starts a rematch, you will be taken to it.</p>
      )}
    </>
  );
}
