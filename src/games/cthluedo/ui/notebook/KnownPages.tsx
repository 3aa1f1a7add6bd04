import type { ReactElement } from 'react';
import type { Seat } from '../../../../core/game.js';
import { at } from '../../../../core/lists.js';
import { player } from '../../../../engine/players.js';
import { type Reader, t } from '../../../../i18n/format.js';
import { card, type Message, type Value } from '../../../../i18n/message.js';
import type { OpenGame } from '../../../../web/features/game/open-game.js';
import { namePiece } from '../../../../web/features/game/seats.js';
import prose from '../../../../web/features/notebook/prose.module.css';
import { classes } from '../../../../web/ui/classes.js';
import { rich } from '../../../../web/ui/rich.js';
import { type CthluedoKnowledge, type KnownHand, type Whereabouts, whereaboutsOf } from '../../analysis/knowledge.js';
import { type CthluedoView, POWERS, type Power, SLOTS, type Slot } from '../../rules/types.js';
import { slotWords } from '../../rules/words.js';
import { pieceOf } from '../table/basics.js';
import styles from './KnownPages.module.css';
import { weaponPadWords } from './words.js';

interface KnownProps {
  readonly openGame: OpenGame;
  readonly known: CthluedoKnowledge;
  readonly reader: Reader;
}

function cultistAt({ setup, snapshot }: OpenGame, seat: Seat): Value {
  return namePiece(setup, pieceOf(setup, snapshot.view as CthluedoView, seat), seat);
}

function whereaboutsInWords({ openGame, known }: KnownProps, found: Whereabouts): Message {
  if ('seat' in found) return weaponPadWords.heldBy({ cultist: cultistAt(openGame, found.seat) });
  const room = card(at(openGame.setup.edition.rooms, found.room).name);
  const count = at(known.piles, found.room).length;
  if (count === 1) return weaponPadWords.aloneIn({ room });
  return weaponPadWords.piledIn({ place: weaponPadWords.place({ place: found.index + 1 }), count, room });
}

export function KnownWeapons(props: KnownProps): ReactElement {
  const { openGame, known, reader } = props;
  const { me } = openGame.snapshot.view;
  const who = me === null ? null : player(openGame.setup, me);
  const lines = openGame.setup.edition.weapons.flatMap(({ name }) => {
    const found = whereaboutsOf(known, name);
    if (!found) return [];
    const placed = { weapon: card(name), whereabouts: whereaboutsInWords(props, found) };
    const isNeeded = who && name === known.hands[who.seat]?.how;
    const words = isNeeded ? weaponPadWords.weaponNeeded({ ...placed, who }) : weaponPadWords.weapon(placed);
    return <li key={name}>{rich(words, {}, reader)}</li>;
  });
  return (
    <div className={prose.prose}>
      <h2>{t(weaponPadWords.accountedFor())}</h2>
      {lines.length === 0 && (
        <p className="soft">{t(who ? weaponPadWords.noneSeen({ who }) : weaponPadWords.noneShown(), reader)}</p>
      )}
      <ul className={classes(prose.list, styles.lines)}>{lines}</ul>
    </div>
  );
}

/** Who, How and Where are listed only when known; whether a Weapon or a Power is held is always public. */
function KnownCards({ hand }: { readonly hand: KnownHand }): ReactElement {
  const unnamed: Partial<Record<Slot, Message>> = {
    weapon: hand.hasWeapon ? weaponPadWords.unknown() : weaponPadWords.none(),
    power: hand.hasPower ? weaponPadWords.unknown() : weaponPadWords.none(),
  };
  return (
    <dl className={styles.slots}>
      {SLOTS.map((slot) => {
        const name = hand[slot];
        const words = name === null ? unnamed[slot] : card(name);
        return (
          words && (
            <div key={slot}>
              <dt>{t(slotWords[slot]())}</dt>
              <dd className={name === null ? 'soft' : styles.known}>{t(words)}</dd>
            </div>
          )
        );
      })}
    </dl>
  );
}

function powerStanding({ openGame: { setup }, known }: KnownProps, name: Power): Message {
  const power = card(name);
  const spent = known.spent.find((each) => each.power === name);
  if (spent) return weaponPadWords.powerSpent({ power, who: player(setup, spent.seat) });
  const holder = known.hands.findIndex((hand) => hand.power === name);
  return holder < 0
    ? weaponPadWords.powerUnseen({ power })
    : weaponPadWords.powerHeld({ power, who: player(setup, holder) });
}

function glimpsesOf({ openGame: { setup, snapshot }, known }: KnownProps): Message[] {
  const { me } = snapshot.view;
  if (me === null) return [];
  return known.glimpses.map(({ round, other, slot, card: name }) =>
    weaponPadWords.glimpse({
      round,
      who: player(setup, me),
      rival: player(setup, other),
      slot: slotWords[slot](),
      card: card(name),
    }),
  );
}

export function Secrets(props: KnownProps): ReactElement {
  const { openGame, known, reader } = props;
  return (
    <div className={prose.prose}>
      {glimpsesOf(props).map((glimpse) => (
        <p key={t(glimpse)} className={styles.glimpse}>
          {rich(glimpse, {}, reader)}
        </p>
      ))}
      <h2>{t(weaponPadWords.whoHoldsWhat())}</h2>
      <ul className={classes(prose.list, styles.lines)}>
        {known.hands.map((hand, seat) => (
          <li key={at(openGame.setup.seats, seat).piece}>
            <b>{t(cultistAt(openGame, seat), reader)}</b>
            <KnownCards hand={hand} />
          </li>
        ))}
      </ul>
      <h2>{t(weaponPadWords.powers())}</h2>
      <ul className={classes(prose.list, styles.lines)}>
        {POWERS.map((power) => (
          <li key={power}>{rich(powerStanding(props, power), { s: (name) => <s>{name}</s> }, reader)}</li>
        ))}
      </ul>
    </div>
  );
}
