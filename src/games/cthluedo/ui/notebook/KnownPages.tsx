import type { ReactElement } from 'react';
import type { Seat } from '../../../../core/game.js';
import { at } from '../../../../core/lists.js';
import type { OpenGame } from '../../../../web/features/game/open-game.js';
import { pieceAndPlayer, pieceOf } from '../../../../web/features/game/seats.js';
import { type CthluedoKnowledge, type KnownHand, whereaboutsOf } from '../../analysis/knowledge.js';
import { POWERS, type Power, SLOTS, type Slot } from '../../rules/types.js';
import { SLOT_NAMES } from '../../rules/wording.js';
import { placeInPile } from './sheet.js';

interface KnownProps {
  readonly openGame: OpenGame;
  readonly known: CthluedoKnowledge;
}

function cultistAt({ setup, snapshot: { view } }: OpenGame, seat: Seat): string {
  return pieceAndPlayer(setup, view, pieceOf(setup, view, seat));
}

export function KnownWeapons({ openGame, known }: KnownProps): ReactElement {
  const { weapons, rooms } = openGame.setup.edition;
  const mine = known.hands[openGame.snapshot.view.me ?? -1]?.how;
  const lines = weapons.flatMap(({ name }) => {
    const found = whereaboutsOf(known, name);
    if (!found) return [];
    if ('seat' in found) return [{ name, place: `held by ${cultistAt(openGame, found.seat)}` }];
    const { length } = at(known.piles, found.room);
    const card = length === 1 ? 'the only card' : `the ${placeInPile(found.index)} of ${length} cards`;
    return [{ name, place: `${card} in ${at(rooms, found.room).name}` }];
  });
  return (
    <div className="pad-prose">
      <h2>Accounted for</h2>
      {lines.length === 0 && <p className="soft">You have seen no Weapon yet.</p>}
      <ul className="pad-lines">
        {lines.map(({ name, place }) => (
          <li key={name}>
            <b>{name}</b>
            {name === mine && ' (your How)'}: {place}
          </li>
        ))}
      </ul>
    </div>
  );
}

/** Who, How and Where are listed only when known; whether a Weapon or a Power is held is always public. */
function KnownCards({ hand }: { readonly hand: KnownHand }): ReactElement {
  const unnamed: Partial<Record<Slot, string>> = {
    weapon: hand.hasWeapon ? 'unknown' : 'none',
    power: hand.hasPower ? 'unknown' : 'none',
  };
  return (
    <dl className="pad-slots">
      {SLOTS.filter((slot) => hand[slot] ?? unnamed[slot]).map((slot) => (
        <div key={slot}>
          <dt>{SLOT_NAMES[slot]}</dt>
          <dd className={hand[slot] === null ? 'soft' : 'pad-known'}>{hand[slot] ?? unnamed[slot]}</dd>
        </div>
      ))}
    </dl>
  );
}

function powerStanding({ openGame, known }: KnownProps, power: Power): string {
  const name = (seat: Seat): string =>
    seat === openGame.snapshot.view.me ? 'you' : at(openGame.setup.seats, seat).name;
  const spent = known.spent.find((each) => each.power === power);
  if (spent) return `spent by ${name(spent.seat)}`;
  const holder = known.hands.findIndex((hand) => hand.power === power);
  return holder < 0 ? 'not seen' : `held by ${name(holder)}`;
}

export function Secrets({ openGame, known }: KnownProps): ReactElement {
  const { seats } = openGame.setup;
  return (
    <div className="pad-prose">
      {known.glimpses.map(({ round, other, slot, card }) => (
        <p key={`${round} ${card}`} className="pad-glimpse">
          In round {round} you glimpsed {at(seats, other).name}’s {SLOT_NAMES[slot]}: <b>{card}</b>.
        </p>
      ))}
      <h2>Who holds what now</h2>
      <ul className="pad-lines">
        {known.hands.map((hand, seat) => (
          <li key={at(seats, seat).piece}>
            <b>{cultistAt(openGame, seat)}</b>
            <KnownCards hand={hand} />
          </li>
        ))}
      </ul>
      <h2>Powers</h2>
      <ul className="pad-lines">
        {POWERS.map((power) => (
          <li key={power}>
            {known.spent.some((each) => each.power === power) ? <s>{power}</s> : <b>{power}</b>}:{' '}
            {powerStanding({ openGame, known }, power)}
          </li>
        ))}
      </ul>
    </div>
  );
}
