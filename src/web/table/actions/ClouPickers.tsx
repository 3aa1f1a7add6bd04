import { type ReactElement, useState } from 'react';
import { roomOf } from '../../../board/board.js';
import type { Seat } from '../../../core/game.js';
import type { Card } from '../../../edition/edition.js';
import type { ClouView } from '../../../games/clou/types.js';
import { levelInForce } from '../../notebook/help-levels.js';
import { readJottings } from '../../notebook/jottings.js';
import { FaceRow } from '../Face.js';
import { placeOf } from '../seats.js';
import type { Sitting } from '../sitting.js';
import { Picker, type Tile, Tiles } from './Picker.js';
import type { Acting } from './useActing.js';

interface ClouPickerProps {
  readonly sitting: Sitting;
  readonly view: ClouView;
  readonly by: Seat;
  readonly acting: Acting;
}

function tilesOf(pack: readonly Card[], { sitting, view }: ClouPickerProps): Tile[] {
  const shown = sitting.snapshot.events.flatMap((event) => (event.type === 'showed' && event.card) || []);
  const level = levelInForce(sitting.help, readJottings(sitting.notes)?.level ?? null);
  const tagOf = (name: string): string | null => {
    if (view.hand.includes(name)) return 'yours';
    return level !== 'paper' && shown.includes(name) ? 'seen' : null;
  };
  return pack.map(({ name }) => ({ value: name, tag: tagOf(name) }));
}

export function SuggestPicker(props: ClouPickerProps): ReactElement {
  const { sitting, view, by, acting } = props;
  const { edition } = sitting.setup;
  const [suspect, setSuspect] = useState<string>();
  const [weapon, setWeapon] = useState<string>();
  return (
    <Picker
      title={`Suggest in ${roomOf(placeOf(view, by))}`}
      acting={acting}
      confirm="Make the suggestion"
      lacking={suspect && weapon ? null : 'Choose a suspect and a weapon.'}
      onConfirm={() => suspect && weapon && acting.play({ by, type: 'suggest', suspect, weapon })}
    >
      <Tiles
        legend="Suspect"
        edition={edition}
        tiles={tilesOf(edition.suspects, props)}
        value={suspect}
        onChange={setSuspect}
      />
      <Tiles
        legend="Weapon"
        edition={edition}
        tiles={tilesOf(edition.weapons, props)}
        value={weapon}
        onChange={setWeapon}
      />
    </Picker>
  );
}

export function AccusePicker(props: ClouPickerProps): ReactElement {
  const { sitting, view, by, acting } = props;
  const { edition } = sitting.setup;
  const unanswered = view.suggestion?.disprover === null ? view.suggestion.cards : [];
  const [suspect, setSuspect] = useState(unanswered[0]);
  const [weapon, setWeapon] = useState(unanswered[1]);
  const [room, setRoom] = useState(unanswered[2]);
  const [confirming, setConfirming] = useState(false);

  if (confirming && suspect && weapon && room) {
    const held = [suspect, weapon, room].find((card) => view.hand.includes(card));
    return (
      <Picker
        key="confirm"
        title={`Accuse ${suspect}, with ${weapon}, in ${room}?`}
        acting={acting}
        confirm="Yes, accuse"
        onBack={() => setConfirming(false)}
        onConfirm={() => acting.play({ by, type: 'accuse', suspect, weapon, room })}
      >
        <p>You may accuse only once. If you are right you win; if not, you are out.</p>
        {held && <p className="dock-omen">You hold {held}, so this cannot be right.</p>}
        <FaceRow edition={edition} faces={[suspect, weapon, room]} />
      </Picker>
    );
  }
  return (
    <Picker
      title="Make an accusation"
      acting={acting}
      confirm="Continue"
      lacking={suspect && weapon && room ? null : 'Choose a suspect, a weapon and a room.'}
      onConfirm={() => setConfirming(true)}
    >
      <Tiles
        legend="Suspect"
        edition={edition}
        tiles={tilesOf(edition.suspects, props)}
        value={suspect}
        onChange={setSuspect}
      />
      <Tiles
        legend="Weapon"
        edition={edition}
        tiles={tilesOf(edition.weapons, props)}
        value={weapon}
        onChange={setWeapon}
      />
      <Tiles legend="Room" edition={edition} tiles={tilesOf(edition.rooms, props)} value={room} onChange={setRoom} />
    </Picker>
  );
}
