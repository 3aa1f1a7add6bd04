import { type ReactElement, useState } from 'react';
import { listInWords } from '../../../../core/lists.js';
import type { OpenGame } from '../../../../web/features/game/open-game.js';
import { optionsOf } from '../../../../web/features/game/options.js';
import { playerOf } from '../../../../web/features/game/seats.js';
import { Picker, type Tile, Tiles } from '../../../../web/features/table/actions/Picker.js';
import type { Acting } from '../../../../web/features/table/actions/use-acting.js';
import { whyNot } from '../../../registries/why-not.js';
import { POWER_TEXT } from '../../rules/powers-text.js';
import { mismatches } from '../../rules/sacrifice.js';
import type { CthluedoView, PowerMove } from '../../rules/types.js';
import { SLOT_NAMES } from '../../rules/wording.js';

interface CthluedoPickerProps {
  readonly openGame: OpenGame;
  readonly view: CthluedoView;
  readonly acting: Acting;
}

function cultistTile({ openGame, view }: CthluedoPickerProps, cultist: string): Tile {
  const tags = [playerOf(openGame.setup, view, cultist), cultist === view.hand?.who && 'your quarry'];
  return { value: cultist, tag: tags.filter((tag) => tag && tag !== cultist).join(', ') };
}

export function AttackPicker(props: CthluedoPickerProps): ReactElement {
  const { openGame, view, acting } = props;
  const attacks = optionsOf(openGame.snapshot.options, 'attack');
  const [victim, setVictim] = useState(view.hand?.who);
  const attack = attacks.find(({ cultist }) => cultist === victim) ?? attacks[0];
  const faults = attack ? mismatches(view, attack.cultist) : [];
  return (
    <Picker
      title={`Attack with ${view.hand?.weapon}`}
      acting={acting}
      confirm="Strike"
      onConfirm={() => attack && acting.play(attack)}
    >
      <Tiles
        legend="Victim"
        edition={openGame.setup.edition}
        tiles={attacks.map(({ cultist }) => cultistTile(props, cultist))}
        value={attack?.cultist}
        onChange={setVictim}
      />
      <p role="status" className={faults.length > 0 ? 'dock-omen' : 'picker-good'}>
        {faults.length > 0
          ? `This is not your sacrifice: ${listInWords(faults)}. The kill would cost you your Weapon.`
          : 'This is your sacrifice. If the blow falls, you win.'}
      </p>
    </Picker>
  );
}

type Aim = Partial<Record<'cultist' | 'room' | 'card', string>>;

const AIMS = [
  ['cultist', 'Cultist'],
  ['room', 'Location'],
  ['card', 'Card'],
] as const;

function aimOf(move: PowerMove): Aim {
  return {
    cultist: 'cultist' in move ? move.cultist : undefined,
    room: 'room' in move ? move.room : undefined,
    card: 'card' in move ? move.card : undefined,
  };
}

export function PowerPicker(props: CthluedoPickerProps): ReactElement {
  const { openGame, view, acting } = props;
  const offered = optionsOf(openGame.snapshot.options, 'power');
  // While dice are in the air or a question is open nothing is on offer, and the last offer stays on show.
  const [kept, setKept] = useState(offered);
  if (offered.length > 0 && JSON.stringify(offered) !== JSON.stringify(kept)) setKept(offered);
  const [aim, setAim] = useState<Aim>({});

  const power = view.hand?.power ?? 'Not Dead';
  const move = offered.find((option) => AIMS.every(([part]) => aimOf(option)[part] === aim[part]));
  const tilesFor = (part: keyof Aim): Tile[] => {
    const fitting = kept
      .map(aimOf)
      .filter(({ cultist }) => part === 'cultist' || !aim.cultist || cultist === aim.cultist);
    return [...new Set(fitting.flatMap((option) => option[part] ?? []))].map((value) => {
      if (part === 'cultist') return cultistTile(props, value);
      if (part === 'room') return { value, tag: value === view.hand?.where ? 'your Where' : null };
      return { value, label: SLOT_NAMES[value as keyof typeof SLOT_NAMES] };
    });
  };
  const packs = AIMS.map(([part, legend]) => ({ part, legend, tiles: tilesFor(part) })).filter(
    ({ tiles }) => tiles.length > 0,
  );
  const paused = offered.length === 0 && (whyNot(openGame.setup, view, 'power') ?? 'It cannot be played just now.');
  const unchosen = `Choose ${listInWords(packs.map(({ legend }) => `a ${legend.toLowerCase()}`))}.`;

  return (
    <Picker
      title={power}
      acting={acting}
      confirm="Play it"
      lacking={move ? null : paused || unchosen}
      onConfirm={() => move && acting.play(move)}
    >
      <p className="soft">{POWER_TEXT[power].effect}</p>
      {paused && <p className="dock-omen">{paused} Your choices are kept.</p>}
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
