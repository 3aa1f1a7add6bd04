import { type ReactElement, useState } from 'react';
import { roomOf } from '../../../../board/board.js';
import type { Seat } from '../../../../core/events.js';
import { t } from '../../../../i18n/format.js';
import type { Message } from '../../../../i18n/message.js';
import { card } from '../../../../i18n/message.js';
import { FaceRow } from '../../../../web/features/game/Face.js';
import type { OpenGame } from '../../../../web/features/game/open-game.js';
import { levelInForce } from '../../../../web/features/notebook/help-levels.js';
import { readOwnNotes } from '../../../../web/features/notebook/own-notes.js';
import type { ActingProps } from '../../../../web/features/table/actions/action.js';
import { Picker, Tiles } from '../../../../web/features/table/actions/Picker.js';
import { Warning } from '../../../../web/features/table/actions/Warning.js';
import type { ClouView } from '../../rules/types.js';
import { placeOf } from './basics.js';
import { clouPickerWords } from './words.js';

type ClouPickerProps = ActingProps<ClouView>;

const LEGENDS = {
  suspects: clouPickerWords.suspect(),
  weapons: clouPickerWords.weapon(),
  rooms: clouPickerWords.room(),
};

interface PackProps extends ClouPickerProps {
  readonly pack: keyof typeof LEGENDS;
  readonly value: string | undefined;
  readonly onChange: (value: string) => void;
}

/** The cards that I have been shown or have seen lying on the table, if my notebook ticks for me. */
function remembered({ snapshot, help, notes }: OpenGame): string[] {
  if (levelInForce(help, readOwnNotes(notes)?.level ?? null) === 'paper') return [];
  return snapshot.events.flatMap((event) => {
    if (event.type === 'dealt') return event.faceUp ?? [];
    return ((event.type === 'showed' || event.type === 'looked') && event.card) || [];
  });
}

/** A pack to name a card from, with those marked that I hold or have seen. */
function Pack({ openGame, view, pack, value, onChange }: PackProps): ReactElement {
  const { edition } = openGame.setup;
  const shown = remembered(openGame);
  const tagOf = (name: string): Message | null => {
    if (view.hand.includes(name)) return clouPickerWords.yours();
    return shown.includes(name) ? clouPickerWords.seen() : null;
  };
  const tiles = edition[pack].map(({ name }) => ({ value: name, tag: tagOf(name), known: tagOf(name) !== null }));
  return <Tiles legend={LEGENDS[pack]} edition={edition} tiles={tiles} value={value} onChange={onChange} />;
}

/** The cards of my last suggestion, less any that I have seen since: most players ask after the others again. */
function stillInQuestion({ snapshot: { events, view } }: OpenGame, me: Seat): (string | undefined)[] {
  const last = events.findLast((event) => event.type === 'suggested' && event.seat === me);
  if (last?.type !== 'suggested' || view.me !== me) return [];
  const seen = events.flatMap((event) => {
    const toMe = (event.type === 'showed' && event.to === me) || event.type === 'looked';
    return (toMe && event.seen > last.seen && event.card) || [];
  });
  return last.cards.map((name) => (seen.includes(name) ? undefined : name));
}

export function SuggestPicker(props: ClouPickerProps): ReactElement {
  const { openGame, view, acting } = props;
  const { noBoard, everyoneShows } = openGame.setup.rules;
  const by = view.turn;
  const [lastSuspect, lastWeapon, lastRoom] = stillInQuestion(openGame, by);
  const [suspect, setSuspect] = useState(lastSuspect);
  const [weapon, setWeapon] = useState(lastWeapon);
  const [room, setRoom] = useState(lastRoom);
  const named = suspect && weapon && (room || !noBoard) ? { suspect, weapon, ...(noBoard && { room }) } : null;
  const lacking = noBoard ? clouPickerWords.chooseThree() : clouPickerWords.chooseTwo();
  const here = card(roomOf(placeOf(view, by)) ?? '');
  return (
    <Picker
      title={noBoard ? clouPickerWords.suggestion() : clouPickerWords.suggestIn({ room: here })}
      rule={everyoneShows ? clouPickerWords.everyoneShowsRule() : clouPickerWords.suggestingRule()}
      acting={acting}
      confirm={clouPickerWords.suggest()}
      lacking={named ? null : lacking}
      onConfirm={() => named && acting.play({ by, type: 'suggest', ...named })}
    >
      <Pack {...props} pack="suspects" value={suspect} onChange={setSuspect} />
      <Pack {...props} pack="weapons" value={weapon} onChange={setWeapon} />
      {noBoard && <Pack {...props} pack="rooms" value={room} onChange={setRoom} />}
    </Picker>
  );
}

/** Why an accusation is, or may well be, wrong. */
function doubtOf(openGame: OpenGame, view: ClouView, named: readonly string[]): Message | null {
  const held = named.find((name) => view.hand.includes(name));
  if (held) return clouPickerWords.held({ card: card(held) });
  const seen = remembered(openGame).find((name) => named.includes(name));
  if (seen === undefined) {
    const count = view.faceDown.filter(({ seenBy }) => !seenBy.includes(view.turn)).length;
    return count > 0 ? clouPickerWords.unseen({ count }) : null;
  }
  const lies = view.faceUp.includes(seen) || view.faceDown.some((lying) => lying.card === seen);
  return (lies ? clouPickerWords.lying : clouPickerWords.shown)({ card: card(seen) });
}

export function AccusePicker(props: ClouPickerProps): ReactElement {
  const { openGame, view, acting } = props;
  const by = view.turn;
  const { edition } = openGame.setup;
  const unanswered = view.suggestion?.disprover === null ? view.suggestion.cards : [];
  const [suspect, setSuspect] = useState(unanswered[0]);
  const [weapon, setWeapon] = useState(unanswered[1]);
  const [room, setRoom] = useState(unanswered[2]);
  const [confirming, setConfirming] = useState(false);

  if (confirming && suspect && weapon && room) {
    const doubt = doubtOf(openGame, view, [suspect, weapon, room]);
    return (
      <Picker
        key="confirm"
        title={clouPickerWords.sure({ suspect: card(suspect), weapon: card(weapon), room: card(room) })}
        acting={acting}
        confirm={clouPickerWords.yes()}
        onBack={() => setConfirming(false)}
        onConfirm={() => acting.play({ by, type: 'accuse', suspect, weapon, room })}
      >
        <p>{t(clouPickerWords.once())}</p>
        {doubt && <Warning role="alert">{t(doubt)}</Warning>}
        <FaceRow edition={edition} faces={[suspect, weapon, room]} />
      </Picker>
    );
  }
  return (
    <Picker
      title={clouPickerWords.accusation()}
      rule={clouPickerWords.accusingRule()}
      acting={acting}
      confirm={clouPickerWords.continue()}
      lacking={suspect && weapon && room ? null : clouPickerWords.chooseThree()}
      onConfirm={() => setConfirming(true)}
    >
      <Pack {...props} pack="suspects" value={suspect} onChange={setSuspect} />
      <Pack {...props} pack="weapons" value={weapon} onChange={setWeapon} />
      <Pack {...props} pack="rooms" value={room} onChange={setRoom} />
    </Picker>
  );
}
