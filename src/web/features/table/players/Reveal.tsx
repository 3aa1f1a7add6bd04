import { type ReactElement, type ReactNode, useEffect, useId, useRef } from 'react';
import type { Result, Seat } from '../../../../core/game.js';
import { at, range } from '../../../../core/lists.js';
import { nameOf } from '../../../../engine/layout.js';
import type { Setup } from '../../../../engine/setup.js';
import type { ClouSecrets } from '../../../../games/clou/rules/types.js';
import type { CthluedoSecrets, CthluedoView, Ending } from '../../../../games/cthluedo/rules/types.js';
import type { View } from '../../../../games/registries/types.js';
import { FaceChip, FaceRow, FaceToken } from '../../game/Face.js';
import { isOut, pieceOf } from '../../game/seats.js';
import { describeResult } from '../actions/prompt.js';
import './Reveal.css';

interface RevealProps {
  readonly setup: Setup;
  /** Of a finished game. */
  readonly view: View;
  readonly result: Result;
  /** Buttons, kept in view. */
  readonly children?: ReactNode;
}

const ENDINGS: Readonly<Record<Ending, string>> = {
  sacrifice: 'The sacrifice is made, and a dark god is pleased.',
  lastAlive: 'The last cultist alive inherits the night.',
  noQuarry: 'No living cultist has a quarry left. The gods go hungry.',
  dawn: 'Dawn breaks with the sacrifice unmade. The gods go hungry.',
};

function SeatRow({ setup, view, seat, children }: Omit<RevealProps, 'result'> & { readonly seat: Seat }): ReactElement {
  const notes = [seat === view.me && 'you', isOut(view, seat) && (view.game === 'clou' ? 'out' : 'dead')].filter(
    Boolean,
  );
  return (
    <div className="reveal-row">
      <dt>
        <FaceToken edition={setup.edition} name={pieceOf(setup, view, seat)} />
        {nameOf(setup, seat)}
        {notes.length > 0 && <small> {notes.join(', ')}</small>}
      </dt>
      <dd>{children}</dd>
    </div>
  );
}

function ClouTruth({
  setup,
  view,
  secrets,
}: {
  readonly setup: Setup;
  readonly view: View;
  readonly secrets: ClouSecrets;
}): ReactElement {
  const [suspect, weapon, room] = secrets.solution;
  const { victim } = setup.edition;
  return (
    <>
      <FaceRow edition={setup.edition} faces={secrets.solution} />
      <p className="reveal-verdict">
        {victim ? `${victim} was killed by` : 'It was'} <b>{suspect}</b>, with <b>{weapon}</b>, in <b>{room}</b>.
      </p>
      <h3>Who held what</h3>
      <dl>
        {range(setup.seats.length).map((seat) => (
          <SeatRow key={seat} setup={setup} view={view} seat={seat}>
            {at(secrets.hands, seat).map((name) => (
              <FaceChip key={name} edition={setup.edition} name={name} />
            ))}
          </SeatRow>
        ))}
      </dl>
    </>
  );
}

function CthluedoTruth({
  setup,
  view,
  result,
  secrets,
}: RevealProps & { readonly view: CthluedoView; readonly secrets: CthluedoSecrets }): ReactElement {
  const decree = result.winner !== null && view.ending === 'sacrifice' ? at(secrets.hands, result.winner) : null;
  return (
    <>
      {decree && (
        <FaceRow
          edition={setup.edition}
          faces={[
            decree.who,
            ...(view.required.how ? [{ how: decree.how }] : []),
            ...(view.required.where ? [decree.where] : []),
          ]}
        />
      )}
      <p className="reveal-verdict">{view.ending && ENDINGS[view.ending]}</p>
      <h3>Who hunted whom</h3>
      <dl>
        {range(setup.seats.length).map((seat) => {
          const { who, how, where, weapon, power } = at(secrets.hands, seat);
          return (
            <SeatRow key={seat} setup={setup} view={view} seat={seat}>
              <FaceChip edition={setup.edition} name={who} /> with <FaceChip edition={setup.edition} name={how} /> in{' '}
              <FaceChip edition={setup.edition} name={where} />
              <small>
                {weapon ? `Held ${weapon}.` : 'Held no Weapon.'} {power && `Never played ${power}.`}
              </small>
            </SeatRow>
          );
        })}
      </dl>
      <h3>Where the Weapons lay</h3>
      <dl>
        {setup.edition.rooms.map(({ name: room }, index) => {
          const pile = at(secrets.piles, index);
          return (
            pile.length > 0 && (
              <div key={room} className="reveal-row">
                <dt>{room}</dt>
                <dd>
                  {pile.map((name) => (
                    <FaceChip key={name} edition={setup.edition} name={name} />
                  ))}
                </dd>
              </div>
            )
          );
        })}
      </dl>
    </>
  );
}

/** The end of a game: who won, and every card that was secret. */
export function Reveal({ setup, view, result, children }: RevealProps): ReactElement {
  const id = useId();
  const heading = useRef<HTMLHeadingElement>(null);
  // Someone who is writing a note or reading the log is left in peace.
  useEffect(() => {
    if (document.activeElement?.closest('.dock')) heading.current?.focus();
  }, []);
  return (
    <section className={`reveal ${result.winner === null ? '' : 'reveal-won'}`} aria-labelledby={id}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <div className="reveal-body" tabIndex={0}>
        <h2 ref={heading} id={id} tabIndex={-1} data-first>
          {result.winner !== null && <FaceToken edition={setup.edition} name={pieceOf(setup, view, result.winner)} />}
          {describeResult(setup, view, result.winner)}
        </h2>
        {view.game === 'clou' && view.revealed && <ClouTruth setup={setup} view={view} secrets={view.revealed} />}
        {view.game === 'cthluedo' && view.revealed && (
          <CthluedoTruth setup={setup} view={view} result={result} secrets={view.revealed} />
        )}
      </div>
      {children && <div className="reveal-foot">{children}</div>}
    </section>
  );
}
