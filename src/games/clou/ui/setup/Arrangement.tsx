import type { ReactElement } from 'react';
import { boardGeometry, CELL, cellCentre } from '../../../../art/geometry.js';
import { type Cell, squareName } from '../../../../board/board.js';
import { at } from '../../../../core/lists.js';
import type { Edition } from '../../../../edition/edition.js';
import type { PlayerInfo } from '../../../../protocol/table.js';
import type { SettingsProps } from '../../../../web/features/setup/settings-fields.js';
import { useTable } from '../../../../web/transport/table-context.js';
import { BoardArt } from '../../../../web/ui/art/BoardArt.js';
import { Piece } from '../../../../web/ui/art/Piece.js';
import { SelectField } from '../../../../web/ui/fields.js';

/** In a menu, leaving it to chance. */
const ANY = '';
const BY_BIRTHDAY = -1;

interface Door {
  readonly cell: Cell;
  readonly square: string;
  readonly room: string;
  /** As marked on the map. */
  readonly number: number;
}

function doorsOf(edition: Edition): Door[] {
  const { board } = boardGeometry(edition);
  return board.doors
    .flatMap((cells, room) =>
      cells.map((cell) => ({ cell, square: squareName(board, cell), room: at(board.rooms, room) })),
    )
    .map((door, index) => ({ ...door, number: index + 1 }));
}

function DoorMap({ doors }: { readonly doors: readonly Door[] }): ReactElement {
  const { edition, info } = useTable().mirror;
  const { board } = boardGeometry(edition);
  return (
    <BoardArt edition={edition} className="lobby-map">
      {doors.map(({ cell, square, number }) => {
        const { x, y } = cellCentre(board, cell);
        const piece = info.players.find(({ start }) => start === square)?.piece;
        const card = edition.suspects.find(({ name }) => name === piece);
        if (card) return <Piece key={cell} card={card} x={x} y={y} size={CELL * 1.5} />;
        return (
          <g key={cell} className="lobby-door" transform={`translate(${x} ${y})`}>
            <circle r={CELL * 0.55} />
            <text>{number}</text>
          </g>
        );
      })}
    </BoardArt>
  );
}

function StartField({ player, doors }: { readonly player: PlayerInfo; readonly doors: readonly Door[] }): ReactElement {
  const { mirror, act } = useTable();
  const others = mirror.info.players.filter((other) => other !== player);
  const taken = doors.filter(({ square }) => others.some(({ start }) => start === square)).map(({ room }) => room);
  const options = doors.map(({ square, room, number }) => ({
    value: square,
    label: `${number}: ${room}`,
    disabled: taken.includes(room),
  }));
  return (
    <SelectField
      label={`${player.name} starts at`}
      value={player.start ?? ANY}
      options={[{ value: ANY, label: 'Any door' }, ...options]}
      onChange={(start) => act({ type: 'edit', player: player.id, start: start || null })}
    />
  );
}

/** Everyone may choose their own door; the host, anyone's. */
export function StartingDoors(): ReactElement {
  const { mirror, mine, isHost } = useTable();
  const doors = doorsOf(mirror.edition);
  return (
    <>
      <p className="field-hint">Each player starts in front of a door, and no two at the same room.</p>
      <DoorMap doors={doors} />
      <div className="setup-pair">
        {(isHost ? mirror.info.players : mine).map((player) => (
          <StartField key={player.id} player={player} doors={doors} />
        ))}
      </div>
    </>
  );
}

export function WeaponRooms({ settings: { weapons: placed }, onChange }: SettingsProps): ReactElement {
  const { weapons, rooms } = useTable().mirror.edition;
  const options = [{ value: ANY, label: 'Any room' }, ...rooms.map(({ name }) => ({ value: name, label: name }))];
  const place = (moved: number, room: string): void => {
    const next = weapons.map((_, index) => (index === moved ? room : placed[index]) || null);
    onChange({ weapons: next });
  };
  return (
    <div className="setup-pair">
      {weapons.map(({ name }, index) => (
        <SelectField
          key={name}
          label={name}
          value={placed[index] ?? ANY}
          options={options}
          onChange={(room) => place(index, room)}
        />
      ))}
    </div>
  );
}

export function FirstPlayer({ settings, onChange }: SettingsProps): ReactElement {
  const { players } = useTable().mirror.info;
  const birthdays = players.some(({ birthday }) => birthday);
  return (
    <SelectField
      label="Who goes first"
      hint={
        birthdays
          ? undefined
          : 'By the rules, whoever had a birthday most recently. To give yours, press the pencil by your name.'
      }
      value={settings.first ?? BY_BIRTHDAY}
      options={[
        { value: BY_BIRTHDAY, label: birthdays ? 'The most recent birthday' : 'Draw lots' },
        ...players.map(({ id, name }) => ({ value: id, label: name })),
      ]}
      onChange={(first) => onChange({ first: first === BY_BIRTHDAY ? null : first })}
    />
  );
}
