import { type MouseEvent, type ReactElement, type ReactNode, useEffect, useRef, useState } from 'react';
import type { Seat } from '../../../core/game.js';
import { at, listInWords } from '../../../core/lists.js';
import type { Setup } from '../../../engine/setup.js';
import type { View } from '../../../games/registries/types.js';
import { describeEvent } from '../../../games/registries/wording.js';
import { useTable } from '../../transport/table-context.js';
import { Button } from '../../ui/Button.js';
import { Dialog } from '../../ui/Dialog.js';
import { Page } from '../../ui/Page.js';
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
      I am {at(setup.seats, seat).name}
    </Button>
  ));
}

function Prompt({ title, text, children }: { title: string; text: string; children: ReactNode }): ReactElement {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    if (document.activeElement?.closest('input, textarea, [role="dialog"]')) return;
    heading.current?.focus();
  }, []);
  return (
    <div className="curtain curtain-prompt">
      <h2 ref={heading} tabIndex={-1} aria-describedby="curtain-reason">
        {title}
      </h2>
      <p id="curtain-reason">{text}</p>
      <div className="row">{children}</div>
    </div>
  );
}

/** Lets one of `seats` take the device. In Cthluedo the bots wait meanwhile, as they would for a Power's picker. */
function AskForDevice(props: DeviceProps & { readonly seats: readonly Seat[]; readonly label: string }): ReactElement {
  const { link } = useTable();
  const [asking, setAsking] = useState(false);
  const hold = (held: boolean): void => {
    setAsking(held);
    if (props.setup.edition.game === 'cthluedo') void link.request({ type: 'hold', held });
  };
  return (
    <>
      <Button onClick={() => hold(true)}>{props.label}</Button>
      <Dialog open={asking} title="For your eyes only" onClose={() => hold(false)}>
        <div className="curtain curtain-full">
          <p>Take the device, and let the others look away. Who are you?</p>
          <div className="row">
            <Lifters {...props} />
          </div>
        </div>
      </Dialog>
    </>
  );
}

function questionText(view: View, names: string): string {
  if (view.game !== 'cthluedo') return '';
  const { question, attacked } = view;
  if (question?.kind === 'negate') {
    return `${question.announced.power} has been announced. ${names} may stop it with Indomitable Will.`;
  }
  if (question?.kind === 'react') return `${attacked} is attacked. ${names} may play a Power before the blow falls.`;
  return `${names} may rise with Not Dead. It can be played later too, but the game may end first.`;
}

/** Stands in for the action area while a shared device has to change hands. */
export function ErrandPrompt({ errand, ...props }: DeviceProps & { readonly errand: Errand }): ReactNode {
  const { link, warn } = useTable();
  const { device, setup } = props;
  const nameOf = (seat: Seat): string => at(setup.seats, seat).name;
  if (!device.snapshot) return null;
  const { seen, view } = device.snapshot;

  if (errand.kind === 'question') {
    const nobody = async (): Promise<void> => {
      const refusal = await link.passForAll(seen);
      if (refusal) warn(refusal.message);
    };
    return (
      <Prompt title="Anyone respond?" text={questionText(view, listInWords(errand.seats.map(nameOf), 'or'))}>
        <Button variant="primary" onClick={deliberate(nobody)}>
          Nobody
        </Button>
        <AskForDevice {...props} seats={errand.seats} label="I do" />
      </Prompt>
    );
  }

  const name = nameOf(errand.seat);
  const reason = errand.kind === 'show' ? `must show ${nameOf(view.turn)} a card` : 'has a secret to see';
  return (
    <Prompt
      key={errand.seat}
      title={`Pass the device to ${name}`}
      text={`${name} ${reason}. Everyone else, look away.`}
    >
      <Lifters {...props} seats={[errand.seat]} />
      {errand.kind === 'news' && <Button onClick={deliberate(() => device.skip(errand.seat))}>Later</Button>}
    </Prompt>
  );
}

export function Handover({ heir, ...props }: DeviceProps & { readonly heir: Seat }): ReactElement {
  const { name } = at(props.setup.seats, heir);
  return (
    <Page title={props.setup.edition.title} width="narrow">
      <Prompt title={`Pass the device to ${name}`} text={`It is ${name}’s alone from now on.`}>
        <Lifters {...props} seats={[heir]} />
      </Prompt>
    </Page>
  );
}

export function LookButton(props: DeviceProps): ReactElement {
  const { mirror } = useTable();
  const label = props.setup.edition.game === 'clou' ? 'Look at my cards' : 'My cards and Power';
  return <AskForDevice {...props} seats={mirror.own.map(({ seat }) => seat)} label={label} />;
}

/** A reminder rather than a curtain, since nobody needs their cards to roll. */
export function DealtNotice({ device, setup }: DeviceProps): ReactNode {
  const names = device.unacquainted.map((seat) => at(setup.seats, seat).name);
  if (names.length === 0 || device.snapshot?.view.round !== 1) return null;
  return (
    <p className="field-hint">
      {listInWords(names)} {names.length > 1 ? 'have' : 'has'} not seen their cards yet.
    </p>
  );
}

/** Shown for as long as the curtain is up. */
export function PrivateNotice({ device, setup, viewer }: DeviceProps & { readonly viewer: Seat }): ReactElement {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.focus(), []);
  const news = device.news.flatMap((event) => describeEvent(setup, event, viewer) ?? []).join(' ');
  const [next] = device.wanted;
  return (
    <div className="curtain curtain-lifted">
      <div>
        <h2 ref={heading} tabIndex={-1} aria-describedby={news ? 'curtain-news' : undefined}>
          For {at(setup.seats, viewer).name}’s eyes only
        </h2>
        {news && (
          <p id="curtain-news" className="curtain-news">
            {news}
          </p>
        )}
        {next !== undefined && <p>{at(setup.seats, next).name} is next.</p>}
      </div>
      <Button variant={next === undefined ? 'plain' : 'primary'} onClick={deliberate(device.lower)}>
        Hide my cards
      </Button>
    </div>
  );
}
