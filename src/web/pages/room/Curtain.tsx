import { type MouseEvent, type ReactElement, type ReactNode, useEffect, useRef, useState } from 'react';
import type { Seat } from '../../../core/game.js';
import { reasonOf } from '../../../core/refusal.js';
import { player } from '../../../engine/players.js';
import type { Setup } from '../../../engine/setup.js';
import { t } from '../../../i18n/format.js';
import { list, type Message, sentences } from '../../../i18n/message.js';
import { useTable } from '../../transport/table-context.js';
import { Button } from '../../ui/Button.js';
import { classes } from '../../ui/classes.js';
import { Dialog } from '../../ui/Dialog.js';
import { Page } from '../../ui/Page.js';
import styles from './Curtain.module.css';
import { curtainWords } from './curtain-words.js';
import { gameRooms } from './games.js';
import type { Errand } from './shared-device.js';
import type { Device } from './use-device.js';

interface DeviceProps {
  readonly device: Device;
  readonly setup: Setup;
}

/** The second half of a double tap must not lift a curtain that the first half brought down. */
function deliberate(action: () => void): (event: MouseEvent) => void {
  return (event) => {
    if (event.detail < 2) action();
  };
}

function Lifters({ device, setup, seats }: DeviceProps & { readonly seats: readonly Seat[] }): ReactNode {
  return seats.map((seat) => (
    <Button key={seat} variant="primary" onClick={deliberate(() => device.lift(seat))}>
      {t(curtainWords.iAm({ who: player(setup, seat) }))}
    </Button>
  ));
}

function Prompt({ title, text, children }: { title: Message; text: Message; children: ReactNode }): ReactElement {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    if (document.activeElement?.closest('input, textarea, [role="dialog"]')) return;
    heading.current?.focus();
  }, []);
  return (
    <div className={classes(styles.curtain, styles.prompt)}>
      <h2 ref={heading} tabIndex={-1} aria-describedby="curtain-reason">
        {t(title)}
      </h2>
      <p id="curtain-reason">{t(text)}</p>
      <div className="row">{children}</div>
    </div>
  );
}

/** Lets one of `seats` take the device. */
function AskForDevice(props: DeviceProps & { readonly seats: readonly Seat[] }): ReactElement {
  const { link } = useTable();
  const { holdsBots } = gameRooms.use(props.setup.edition.game);
  const [asking, setAsking] = useState(false);
  // Only until the curtain lifts, which unmounts this. A Power's picker holds the bots for itself.
  useEffect(() => {
    if (!asking || !holdsBots) return undefined;
    void link.request({ type: 'hold', held: true });
    return () => void link.request({ type: 'hold', held: false });
  }, [asking, holdsBots, link]);
  return (
    <>
      <Button onClick={() => setAsking(true)}>{t(curtainWords.pass())}</Button>
      <Dialog open={asking} title={t(curtainWords.pass())} onClose={() => setAsking(false)}>
        <div className={classes(styles.curtain, styles.full)}>
          <p>{t(curtainWords.whoAreYou())}</p>
          <div className="row">
            <Lifters {...props} />
          </div>
        </div>
      </Dialog>
    </>
  );
}

/** Stands in for the action area while a shared device has to change hands. */
export function ErrandPrompt({ errand, ...props }: DeviceProps & { readonly errand: Errand }): ReactNode {
  const { link, warn } = useTable();
  const { device, setup } = props;
  const { describeAnswer } = gameRooms.use(setup.edition.game);
  if (!device.snapshot) return null;
  const { seen, view } = device.snapshot;

  if (errand.kind === 'question') {
    const nobody = async (): Promise<void> => {
      const refusal = await link.passForAll(seen);
      if (refusal) warn(t(reasonOf(refusal)));
    };
    const asked = list(
      errand.seats.map((seat) => player(setup, seat)),
      'or',
    );
    return (
      <Prompt title={curtainWords.anyone()} text={describeAnswer(setup, view, asked)}>
        <Button variant="primary" onClick={deliberate(nobody)}>
          {t(curtainWords.nobody())}
        </Button>
        <AskForDevice {...props} seats={errand.seats} />
      </Prompt>
    );
  }

  const who = player(setup, errand.seat);
  return (
    <Prompt
      key={errand.seat}
      title={curtainWords.passTo({ who })}
      text={errand.kind === 'show' ? describeAnswer(setup, view, who) : curtainWords.hasSecret({ who })}
    >
      <Lifters {...props} seats={[errand.seat]} />
      {errand.kind === 'news' && (
        <Button onClick={deliberate(() => device.skip(errand.seat))}>{t(curtainWords.later())}</Button>
      )}
    </Prompt>
  );
}

export function Handover({ heir, ...props }: DeviceProps & { readonly heir: Seat }): ReactElement {
  const who = player(props.setup, heir);
  return (
    <Page title={props.setup.edition.title} width="narrow">
      <Prompt title={curtainWords.passTo({ who })} text={curtainWords.aloneNow({ who })}>
        <Lifters {...props} seats={[heir]} />
      </Prompt>
    </Page>
  );
}

export function LookButton(props: DeviceProps): ReactElement {
  const { mirror } = useTable();
  return <AskForDevice {...props} seats={mirror.own.map(({ seat }) => seat)} />;
}

/** A reminder rather than a curtain, since nobody needs their cards to roll. */
export function DealtNotice({ device, setup }: DeviceProps): ReactNode {
  const players = device.unacquainted.map((seat) => player(setup, seat));
  if (players.length === 0 || device.snapshot?.view.round !== 1) return null;
  return <p className="field-hint">{t(curtainWords.notSeen({ count: players.length, players: list(players) }))}</p>;
}

/** Shown for as long as the curtain is up. */
export function PrivateNotice({ device, setup, viewer }: DeviceProps & { readonly viewer: Seat }): ReactElement {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.focus(), []);
  const { tellEvent } = gameRooms.use(setup.edition.game);
  const news = t(sentences(...device.news.map((event) => tellEvent(setup, event))), viewer);
  const [next] = device.wanted;
  return (
    <div className={classes(styles.curtain, styles.lifted)}>
      <div>
        <h2 ref={heading} tabIndex={-1} aria-describedby={news ? 'curtain-news' : undefined}>
          {t(curtainWords.eyesOnly({ who: player(setup, viewer) }))}
        </h2>
        {news && (
          <p id="curtain-news" className={styles.news}>
            {news}
          </p>
        )}
        {next !== undefined && <p>{t(curtainWords.next({ who: player(setup, next) }))}</p>}
      </div>
      <Button variant={next === undefined ? 'plain' : 'primary'} onClick={deliberate(device.lower)}>
        {t(curtainWords.hide())}
      </Button>
    </div>
  );
}
