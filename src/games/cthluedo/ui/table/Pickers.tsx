import type { ReactNode } from 'react';
import { type ReactElement, useState } from 'react';
import { player } from '../../../../engine/players.js';
import { t } from '../../../../i18n/format.js';
import { card, list, sentences } from '../../../../i18n/message.js';
import { listWords } from '../../../../i18n/words.js';
import { optionsOf } from '../../../../web/features/game/options.js';
import type { ActingProps } from '../../../../web/features/table/actions/action.js';
import { Picker, type Tile, Tiles } from '../../../../web/features/table/actions/Picker.js';
import { Warning } from '../../../../web/features/table/actions/Warning.js';
import { powerEffectUnder } from '../../rules/powers-text.js';
import type { CthluedoView, Power, PowerMove, Slot } from '../../rules/types.js';
import { whyNot } from '../../rules/why-not.js';
import { slotWords } from '../../rules/words.js';
import { seatOfPiece } from './basics.js';
import { foretellAttack } from './prompts.js';
import { cthluedoPickerWords, cthluedoTableWords } from './words.js';

type CthluedoPickerProps = ActingProps<CthluedoView>;

function cultistTile({ openGame, view }: CthluedoPickerProps, cultist: string): Tile {
  const seat = seatOfPiece(view, cultist);
  const tags = [
    ...(seat === null ? [] : [seat === view.me ? listWords.you() : player(openGame.setup, seat)]),
    ...(cultist === view.hand?.who ? [cthluedoPickerWords.yourQuarry()] : []),
  ];
  return { value: cultist, tag: list(tags, 'commas') };
}

export function AttackPicker(props: CthluedoPickerProps): ReactElement {
  const { openGame, view, acting } = props;
  const attacks = optionsOf(openGame.snapshot.options, 'attack');
  const [victim, setVictim] = useState(view.hand?.who);
  const attack = attacks.find(({ cultist }) => cultist === victim) ?? attacks[0];
  const verdict = attack && foretellAttack(openGame.setup.rules, view, attack.cultist);
  const weapon = view.hand?.weapon;
  return (
    <Picker
      title={weapon ? cthluedoPickerWords.attackWith({ weapon: card(weapon) }) : cthluedoPickerWords.attackUnseen()}
      acting={acting}
      confirm={cthluedoPickerWords.strike()}
      onConfirm={() => attack && acting.play(attack)}
    >
      <Tiles
        legend={cthluedoPickerWords.victim()}
        edition={openGame.setup.edition}
        tiles={attacks.map(({ cultist }) => cultistTile(props, cultist))}
        value={attack?.cultist}
        onChange={setVictim}
      />
      <Warning role="status" good={verdict?.wins}>
        {verdict && t(verdict.message)}
      </Warning>
    </Picker>
  );
}

type Aim = Partial<Record<'cultist' | 'room' | 'card', string>>;

const AIMS = [
  ['cultist', cthluedoPickerWords.cultist(), cthluedoPickerWords.aCultist()],
  ['room', cthluedoPickerWords.location(), cthluedoPickerWords.aLocation()],
  ['card', cthluedoPickerWords.card(), cthluedoPickerWords.aCard()],
] as const;

function aimOf(move: PowerMove): Aim {
  return {
    cultist: 'cultist' in move ? move.cultist : undefined,
    room: 'room' in move ? move.room : undefined,
    card: 'card' in move ? move.card : undefined,
  };
}

/** A Mental Exchange may change the Power in hand, and the choices with it. */
export function PowerPicker(props: CthluedoPickerProps): ReactNode {
  const power = props.view.hand?.power;
  return power && <AimPicker key={power} power={power} {...props} />;
}

function AimPicker(props: CthluedoPickerProps & { readonly power: Power }): ReactElement {
  const { openGame, view, acting, power } = props;
  const offered = optionsOf(openGame.snapshot.options, 'power');
  // While dice are in the air or a question is open nothing is on offer, and the last offer stays on show.
  const [kept, setKept] = useState(offered);
  if (offered.length > 0 && JSON.stringify(offered) !== JSON.stringify(kept)) setKept(offered);
  const [aim, setAim] = useState<Aim>({});

  const move = offered.find((option) => AIMS.every(([part]) => aimOf(option)[part] === aim[part]));
  const tilesFor = (part: keyof Aim): Tile[] => {
    const fitting = kept
      .map(aimOf)
      .filter(({ cultist }) => part === 'cultist' || !aim.cultist || cultist === aim.cultist);
    return [...new Set(fitting.flatMap((option) => option[part] ?? []))].map((value) => {
      if (part === 'cultist') return cultistTile(props, value);
      if (part === 'room') return { value, tag: value === view.hand?.where ? cthluedoTableWords.yourWhere() : null };
      return { value, label: slotWords[value as Slot]() };
    });
  };
  const packs = AIMS.map(([part, legend, wanted]) => ({ part, legend, wanted, tiles: tilesFor(part) })).filter(
    ({ tiles }) => tiles.length > 0,
  );
  const paused = offered.length === 0 && (whyNot(openGame.setup, view, 'power') ?? cthluedoPickerWords.notNow());
  const unchosen = cthluedoPickerWords.choose({ things: list(packs.map(({ wanted }) => wanted)) });

  return (
    <Picker
      title={card(power)}
      rule={powerEffectUnder(openGame.setup.rules, power)}
      acting={acting}
      confirm={cthluedoPickerWords.play()}
      lacking={move ? null : paused || unchosen}
      onConfirm={() => move && acting.play(move)}
    >
      {paused && <Warning>{t(sentences(paused, kept.length > 0 && cthluedoPickerWords.kept()), view.me)}</Warning>}
      {packs.map(({ part, legend, tiles }) => (
        <Tiles
          key={part}
          legend={legend}
          edition={openGame.setup.edition}
          tiles={tiles}
          value={aim[part]}
          onChange={(value) => setAim({ ...aim, [part]: value })}
        />
      ))}
    </Picker>
  );
}
