import { type ReactElement, type ReactNode, useState } from 'react';
import { at, replaceAt } from '../../../../core/lists.js';
import { t } from '../../../../i18n/format.js';
import { card } from '../../../../i18n/message.js';
import type { Own } from '../../../../protocol/table.js';
import { FaceChip } from '../../../features/game/Face.js';
import { named } from '../../../features/setup/named.js';
import { useTable } from '../../../transport/table-context.js';
import { Button } from '../../../ui/Button.js';
import { Dialog } from '../../../ui/Dialog.js';
import { Switch } from '../../../ui/fields.js';
import { Glyph } from '../../../ui/Glyph.js';
import { gameRooms } from '../games.js';
import { peopleWords } from '../people-words.js';
import { PushSwitch } from './PushSwitch.js';
import styles from './WhileAway.module.css';
import { slowWords } from './words.js';

function ShowOrder({ own: { player, seat, prefer = [] } }: { readonly own: Own }): ReactNode {
  const { mirror, act } = useTable();
  const hand = mirror.views.get(seat)?.view.hand;
  if (!Array.isArray(hand)) return null;
  if (mirror.own.length > 1) return <p className="field-hint">{t(slowWords.sharedDevice())}</p>;
  const order = (cards: readonly string[]): void => void act({ type: 'prefer', player, cards });
  const shift = (from: number, to: number): ReactElement => {
    const [moved, other] = [at(prefer, from), prefer[to]];
    return (
      <Button
        variant="quiet"
        aria-label={t((to < from ? slowWords.sooner : slowWords.later)({ card: card(moved) }))}
        aria-disabled={!other}
        onClick={() => other && order(replaceAt(replaceAt(prefer, from, other), to, moved))}
      >
        <Glyph name={to < from ? 'up' : 'down'} />
      </Button>
    );
  };
  return (
    <>
      <Switch
        label={t(slowWords.showForMe())}
        hint={t(slowWords.showHint())}
        checked={prefer.length > 0}
        onChange={(on) => order(on ? hand : [])}
      />
      {prefer.length > 0 && (
        <ol className={styles.ranking} aria-label={t(slowWords.ranking())}>
          {prefer.map((name, index) => (
            <li key={name}>
              <FaceChip edition={mirror.edition} name={name} />
              {shift(index, index - 1)}
              {shift(index, index + 1)}
            </li>
          ))}
        </ol>
      )}
    </>
  );
}

function Orders({ own }: { readonly own: Own }): ReactElement {
  const { mirror, act } = useTable();
  const { alwaysPassHint } = gameRooms.use(mirror.edition.game);
  const who = named(mirror, at(mirror.info.players, own.seat));
  return (
    <section className="stack">
      <h3>{t(mirror.own.length > 1 ? slowWords.ordersFor({ who }) : slowWords.orders())}</h3>
      <ShowOrder own={own} />
      {alwaysPassHint && (
        <Switch
          label={t(peopleWords.alwaysPass())}
          hint={t(alwaysPassHint)}
          checked={own.alwaysPass}
          onChange={(on) => act({ type: 'alwaysPass', player: own.player, on })}
        />
      )}
    </section>
  );
}

export function WhileAwayDialog({ onClose }: { readonly onClose: () => void }): ReactElement {
  const { own } = useTable().mirror;
  return (
    <Dialog title={t(slowWords.whileAway())} onClose={onClose}>
      <PushSwitch />
      {own.map((each) => (
        <Orders key={each.player} own={each} />
      ))}
      <p className="field-hint">{t(slowWords.ordersHint())}</p>
    </Dialog>
  );
}

/** Opens the notifications and standing orders of this device's seats. */
export function WhileAwayButton(): ReactNode {
  const { info, own } = useTable().mirror;
  const [open, setOpen] = useState(false);
  if (!info.settings.slow || info.stage !== 'playing' || info.kind === 'script' || own.length === 0) return null;
  return (
    <>
      <Button onClick={() => setOpen(true)}>{t(slowWords.whileAway())}</Button>
      {open && <WhileAwayDialog onClose={() => setOpen(false)} />}
    </>
  );
}
