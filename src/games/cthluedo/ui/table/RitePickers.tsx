import { type ReactElement, useMemo, useState } from 'react';
import { at } from '../../../../core/lists.js';
import { player } from '../../../../engine/players.js';
import { t } from '../../../../i18n/format.js';
import { list } from '../../../../i18n/message.js';
import { optionsOf } from '../../../../web/features/game/options.js';
import type { ActingProps } from '../../../../web/features/table/actions/action.js';
import { Picker, type Tile, Tiles } from '../../../../web/features/table/actions/Picker.js';
import { Warning } from '../../../../web/features/table/actions/Warning.js';
import { cthluedoKnowledge } from '../../analysis/knowledge.js';
import { mismatchesOf } from '../../rules/sacrifice.js';
import type { CthluedoView } from '../../rules/types.js';
import { seatOfPiece } from './basics.js';
import { cthluedoPickerWords, riteWords } from './words.js';

export function ScryPicker({ openGame, view, acting }: ActingProps<CthluedoView>): ReactElement {
  const { setup, snapshot, help } = openGame;
  const scries = optionsOf(snapshot.options, 'scry');
  const [target, setTarget] = useState<string>();
  const known = useMemo(() => cthluedoKnowledge(setup, snapshot.events, 'seen'), [setup, snapshot.events]);
  const tileOf = (value: string): Tile => {
    const seat = seatOfPiece(view, value);
    const hand = seat === null ? null : at(known.hands, seat);
    const cards = hand
      ? [hand.who, ...(hand.hasWeapon ? [hand.weapon] : [])]
      : at(
          known.piles,
          view.piles.findIndex(({ room }) => room === value),
        );
    const isSeen = help !== 'paper' && !cards.includes(null);
    const tags = [...(seat === null ? [] : [player(setup, seat)]), ...(isSeen ? [riteWords.seen()] : [])];
    return { value, known: isSeen, tag: tags.length > 0 ? list(tags, 'commas') : null };
  };
  const move = scries.find((scry) => scry.target === target);
  return (
    <Picker
      title={riteWords.scry()}
      rule={riteWords.scryRule()}
      acting={acting}
      confirm={riteWords.look()}
      lacking={move ? null : riteWords.chooseTarget()}
      onConfirm={() => move && acting.play(move)}
    >
      <Tiles
        legend={riteWords.target()}
        edition={setup.edition}
        tiles={scries.map((scry) => tileOf(scry.target))}
        value={target}
        onChange={setTarget}
      />
    </Picker>
  );
}

export function ChantPicker({ openGame: { setup, snapshot }, view, acting }: ActingProps<CthluedoView>): ReactElement {
  const chants = optionsOf(snapshot.options, 'chant');
  const [called, setCalled] = useState(view.hand?.who);
  const move = chants.find(({ cultist }) => cultist === called) ?? chants[0];
  const lacking = move && mismatchesOf(view, move.cultist);
  const tileOf = (value: string): Tile => {
    const who = player(setup, seatOfPiece(view, value) ?? 0);
    return { value, tag: value === view.hand?.who ? list([who, cthluedoPickerWords.yourQuarry()], 'commas') : who };
  };
  return (
    <Picker
      title={riteWords.chant()}
      rule={riteWords.chantRule()}
      acting={acting}
      confirm={riteWords.begin()}
      onConfirm={() => move && acting.play(move)}
    >
      <Tiles
        legend={cthluedoPickerWords.cultist()}
        edition={setup.edition}
        tiles={chants.map(({ cultist }) => tileOf(cultist))}
        value={move?.cultist}
        onChange={setCalled}
      />
      <Warning role="status" good={lacking?.length === 0}>
        {lacking && t(lacking.length === 0 ? riteWords.wouldWin() : riteWords.wouldNotWin())}
      </Warning>
    </Picker>
  );
}
