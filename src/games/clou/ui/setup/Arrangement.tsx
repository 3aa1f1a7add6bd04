import type { ReactElement } from 'react';
import { boardGeometry, CELL, cellCentre } from '../../../../art/geometry.js';
import { type Cell, squareName } from '../../../../board/board.js';
import { at } from '../../../../core/lists.js';
import type { Edition } from '../../../../edition/edition.js';
import { t } from '../../../../i18n/format.js';
import { card } from '../../../../i18n/message.js';
import type { PlayerInfo } from '../../../../protocol/table.js';
import { FieldGrid } from '../../../../web/features/setup/FieldGrid.js';
import type { SettingsProps } from '../../../../web/features/setup/games.js';
import { named } from '../../../../web/features/setup/named.js';
import { useTable } from '../../../../web/transport/table-context.js';
import { BoardArt } from '../../../../web/ui/art/BoardArt.js';
import { Piece } from '../../../../web/ui/art/Piece.js';
import { Fold } from '../../../../web/ui/Fold.js';
import { SelectField } from '../../../../web/ui/fields.js';
import styles from './Arrangement.module.css';
import { clouSetupWords } from './words.js';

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
    <BoardArt edition={edition} className={styles.map}>
      {doors.map(({ cell, square, number }) => {
        const { x, y } = cellCentre(board, cell);
        const piece = info.players.find(({ start }) => start === square)?.piece;
        const suspect = edition.suspects.find(({ name }) => name === piece);
        if (suspect) return <Piece key={cell} card={suspect} x={x} y={y} size={CELL * 1.5} />;
        return (
          <g key={cell} className={styles.door} transform={`translate(${x} ${y})`}>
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
    label: t(clouSetupWords.door({ number, room: card(room) })),
    disabled: taken.includes(room),
  }));
  return (
    <SelectField
      label={t(clouSetupWords.startsAt({ who: named(mirror, player) }))}
      value={player.start ?? ANY}
      options={[{ value: ANY, label: t(clouSetupWords.anyDoor()) }, ...options]}
      onChange={(start) => act({ type: 'edit', player: player.id, start: start || null })}
    />
  );
}

/** Everyone may choose their own door; the host, anyone's. */
function StartingDoors(): ReactElement {
  const { mirror, mine, isHost } = useTable();
  const doors = doorsOf(mirror.edition);
  return (
    <>
      <p className="field-hint">{t(clouSetupWords.doorsHint())}</p>
      <DoorMap doors={doors} />
      <FieldGrid>
        {(isHost ? mirror.info.players : mine).map((player) => (
          <StartField key={player.id} player={player} doors={doors} />
        ))}
      </FieldGrid>
    </>
  );
}

function WeaponRooms({ settings: { weapons: placed }, onChange }: SettingsProps): ReactElement {
  const { weapons, rooms } = useTable().mirror.edition;
  const options = [
    { value: ANY, label: t(clouSetupWords.anyRoom()) },
    ...rooms.map(({ name }) => ({ value: name, label: t(card(name)) })),
  ];
  const place = (moved: number, room: string): void => {
    const next = weapons.map((_, index) => (index === moved ? room : placed[index]) || null);
    onChange({ weapons: next });
  };
  return (
    <FieldGrid>
      {weapons.map(({ name }, index) => (
        <SelectField
          key={name}
          label={t(card(name))}
          value={placed[index] ?? ANY}
          options={options}
          onChange={(room) => place(index, room)}
        />
      ))}
    </FieldGrid>
  );
}

export function Placement(props: SettingsProps): ReactElement | null {
  const { mine, isHost } = useTable();
  if (props.settings.rules.noBoard) return null;
  return (
    <>
      {mine.length > 0 && (
        <Fold title={t(clouSetupWords.startingDoors())}>
          <StartingDoors />
        </Fold>
      )}
      <fieldset disabled={!isHost}>
        <Fold title={t(clouSetupWords.weaponsBegin())}>
          <WeaponRooms {...props} />
        </Fold>
      </fieldset>
    </>
  );
}

export function FirstPlayer({ settings, onChange }: SettingsProps): ReactElement {
  const { mirror } = useTable();
  const { players } = mirror.info;
  const birthdays = players.some(({ birthday }) => birthday);
  return (
    <SelectField
      label={t(clouSetupWords.whoFirst())}
      hint={birthdays ? undefined : t(clouSetupWords.firstHint())}
      value={settings.first ?? BY_BIRTHDAY}
      options={[
        { value: BY_BIRTHDAY, label: birthdays ? t(clouSetupWords.byBirthday()) : t(clouSetupWords.byLot()) },
        ...players.map((player) => ({ value: player.id, label: t(named(mirror, player)) })),
      ]}
      onChange={(first) => onChange({ first: first === BY_BIRTHDAY ? null : first })}
    />
  );
}
