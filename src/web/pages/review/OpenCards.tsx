import type { ReactElement, ReactNode } from 'react';
import type { Seat } from '../../../core/game.js';
import { at } from '../../../core/lists.js';
import { nameOf } from '../../../engine/layout.js';
import type { ClouSecrets } from '../../../games/clou/rules/types.js';
import type { CthluedoSecrets } from '../../../games/cthluedo/rules/types.js';
import type { Position } from '../../../record/position.js';
import { FaceRow } from '../../features/game/Face.js';
import { isOut, pieceOf } from '../../features/game/seats.js';
import { Chip, Chips, playerAs, TaskLine } from '../../features/review/Chip.js';

interface OpenProps<Secrets> {
  readonly position: Position;
  readonly secrets: Secrets;
}

function SeatRow({
  position,
  seat,
  children,
}: {
  readonly position: Position;
  readonly seat: Seat;
  readonly children: ReactNode;
}): ReactElement {
  const { setup } = position;
  const view = position.view('public');
  const piece = pieceOf(setup, view, seat);
  const fate = view.game === 'clou' ? ', out' : ', dead';
  return (
    <div>
      <dt>
        <Chip
          edition={setup.edition}
          name={piece}
          label={playerAs(nameOf(setup, seat), piece) + (isOut(view, seat) ? fate : '')}
        />
      </dt>
      <dd>{children}</dd>
    </div>
  );
}

function ClouCards({ position, secrets }: OpenProps<ClouSecrets>): ReactElement {
  const { edition, seats } = position.setup;
  return (
    <dl className="open-cards">
      <div>
        <dt>The solution</dt>
        <dd>
          <FaceRow edition={edition} faces={secrets.solution} />
        </dd>
      </div>
      {seats.map(({ piece }, seat) => (
        <SeatRow key={piece} position={position} seat={seat}>
          <Chips edition={edition} names={at(secrets.hands, seat)} />
        </SeatRow>
      ))}
    </dl>
  );
}

function CthluedoCards({ position, secrets }: OpenProps<CthluedoSecrets>): ReactElement {
  const { edition, seats } = position.setup;
  return (
    <dl className="open-cards">
      {seats.map(({ piece }, seat) => {
        const hand = at(secrets.hands, seat);
        return (
          <SeatRow key={piece} position={position} seat={seat}>
            <TaskLine edition={edition} task={hand} />
            <p className="soft">
              Weapon: {hand.weapon ?? 'none'}. Power: {hand.power ?? 'none'}.
            </p>
          </SeatRow>
        );
      })}
      {edition.rooms.map(({ name }, room) => {
        const pile = at(secrets.piles, room);
        return (
          pile.length > 0 && (
            <div key={name} className="open-pile">
              <dt>In {name}</dt>
              <dd>
                <Chips edition={edition} names={pile} />
              </dd>
            </div>
          )
        );
      })}
    </dl>
  );
}

/** Every card face up. */
export function OpenCards({ position }: { readonly position: Position }): ReactElement | null {
  const secrets = position.secrets();
  if (!secrets) return null;
  return 'solution' in secrets ? (
    <ClouCards position={position} secrets={secrets} />
  ) : (
    <CthluedoCards position={position} secrets={secrets} />
  );
}
