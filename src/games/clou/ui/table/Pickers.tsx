import { type ReactElement, useEffect, useState } from 'react';
import { roomOf } from '../../../../board/board.js';
import type { Seat } from '../../../../core/game.js';
import { FaceRow } from '../../../../web/features/game/Face.js';
import type { OpenGame } from '../../../../web/features/game/open-game.js';
import { placeOf } from '../../../../web/features/game/seats.js';
import { levelInForce } from '../../../../web/features/notebook/help-levels.js';
import { readJottings } from '../../../../web/features/notebook/jottings.js';
import { Picker, Tiles } from '../../../../web/features/table/actions/Picker.js';
import type { Acting } from '../../../../web/features/table/actions/use-acting.js';
import { turnNotebookTo } from '../../../../web/features/table/keyboard/focus.js';
import type { ClouView } from '../../rules/types.js';

interface ClouPickerProps {
  readonly openGame: OpenGame;
  readonly view: ClouView;
  readonly by: Seat;
  readonly acting: Acting;
}

const LEGENDS = { suspects: 'Suspect', weapons: 'Weapon', rooms: 'Room' };

interface PackProps extends ClouPickerProps {
  readonly pack: keyof typeof LEGENDS;
  readonly next?: keyof typeof LEGENDS;
  readonly value: string | undefined;
  readonly onChange: (value: string) => void;
}

/** The cards that I have been shown, if my notebook ticks for me. */
function remembered({ snapshot, help, notes }: OpenGame): string[] {
  if (levelInForce(help, readJottings(notes)?.level ?? null) === 'paper') return [];
  return snapshot.events.flatMap((event) => (event.type === 'showed' && event.card) || []);
}

/** A pack to name a card from, with those marked that I hold or have seen. */
function Pack({ openGame, view, pack, next, value, onChange }: PackProps): ReactElement {
  const { edition } = openGame.setup;
  const shown = remembered(openGame);
  useEffect(() => {
    if (pack === 'suspects') turnNotebookTo(pack);
  }, [pack]);
  const tagOf = (name: string): string | null => {
    if (view.hand.includes(name)) return 'yours';
    return shown.includes(name) ? 'seen' : null;
  };
  const tiles = edition[pack].map(({ name }) => ({ value: name, tag: tagOf(name) }));
  return (
    <Tiles
      legend={LEGENDS[pack]}
      edition={edition}
      tiles={tiles}
      value={value}
      onChange={onChange}
      onNext={() => next && turnNotebookTo(next)}
    />
  );
}

export function SuggestPicker(props: ClouPickerProps): ReactElement {
  const { view, by, acting } = props;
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
      <Pack {...props} pack="suspects" next="weapons" value={suspect} onChange={setSuspect} />
      <Pack {...props} pack="weapons" value={weapon} onChange={setWeapon} />
    </Picker>
  );
}

export function AccusePicker(props: ClouPickerProps): ReactElement {
  const { openGame, view, by, acting } = props;
  const { edition } = openGame.setup;
  const unanswered = view.suggestion?.disprover === null ? view.suggestion.cards : [];
  const [suspect, setSuspect] = useState(unanswered[0]);
  const [weapon, setWeapon] = useState(unanswered[1]);
  const [room, setRoom] = useState(unanswered[2]);
  const [confirming, setConfirming] = useState(false);

  if (confirming && suspect && weapon && room) {
    const held = [suspect, weapon, room].find((card) => view.hand.includes(card));
    const shown = remembered(openGame).find((card) => [suspect, weapon, room].includes(card));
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
        {(held ?? shown) && (
          <p className="dock-omen" role="alert">
            You {held ? `hold ${held}` : `were shown ${shown}`}, so this cannot be right.
          </p>
        )}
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
      <Pack {...props} pack="suspects" next="weapons" value={suspect} onChange={setSuspect} />
      <Pack {...props} pack="weapons" next="rooms" value={weapon} onChange={setWeapon} />
      <Pack {...props} pack="rooms" value={room} onChange={setRoom} />
    </Picker>
  );
}
