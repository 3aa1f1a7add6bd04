import { type ReactElement, useMemo, useState } from 'react';
import type { Board } from '../../../../board/board.js';
import { counted } from '../../../../core/lists.js';
import type { WalkMove } from '../../../../engine/walk-moves.js';
import { Button } from '../../../ui/Button.js';
import { SelectField } from '../../../ui/fields.js';
import { FaceToken } from '../../game/Face.js';
import type { OpenGame } from '../../game/open-game.js';
import { offers, optionsOf } from '../../game/options.js';
import { dropSecondClick } from './clicks.js';
import { describeSquare, destinationsOf } from './destinations.js';
import type { Acting } from './use-acting.js';

interface ChoicesProps {
  readonly openGame: OpenGame;
  readonly board: Board;
  readonly acting: Acting;
}

function AnySquare({
  board,
  moves,
  acting,
}: Omit<ChoicesProps, 'openGame'> & { readonly moves: readonly WalkMove[] }): ReactElement | null {
  const [chosen, setChosen] = useState<number | null>(null);
  const squares = moves.filter((move) => 'square' in move);
  if (squares.length === 0) return null;
  const move = squares[chosen ?? 0];
  return (
    <div className="dock-square">
      {chosen !== null && (
        <SelectField
          label="Square"
          hideLabel
          value={chosen}
          options={squares.map(({ square }, value) => ({ value, label: describeSquare(board, square) }))}
          onChange={setChosen}
        />
      )}
      <Button
        variant={chosen === null ? 'quiet' : 'plain'}
        onClick={() => (chosen !== null && move ? acting.play(move) : setChosen(0))}
      >
        {chosen === null ? 'Another square…' : 'Go there'}
      </Button>
    </div>
  );
}

function Destinations({ openGame, board, acting }: ChoicesProps): ReactElement {
  const { options, view } = openGame.snapshot;
  const where = view.game === 'cthluedo' && view.required.where ? view.hand?.where : undefined;
  const moves = useMemo(() => optionsOf(options, 'move'), [options]);
  const destinations = useMemo(() => destinationsOf(board, moves), [board, moves]);
  return (
    <>
      {destinations.map(({ room, label, stepsLeft, move }) => (
        <Button
          key={room}
          variant={stepsLeft === 0 ? 'primary' : 'plain'}
          aria-label={room === where ? `${label}, your Where` : label}
          onClick={() => acting.play(move)}
        >
          <FaceToken edition={openGame.setup.edition} name={room} />
          <span>
            {stepsLeft === 0 ? (
              label
            ) : (
              <>
                <span className="dock-toward">Toward </span>
                {room}{' '}
              </>
            )}
            {stepsLeft > 0 && <small>{counted(stepsLeft, 'step')} left</small>}
          </span>
          {room === where && <span className="dock-where" title="Your Where" />}
        </Button>
      ))}
      <AnySquare board={board} moves={moves} acting={acting} />
    </>
  );
}

function Answers({ openGame, acting }: ChoicesProps): ReactElement {
  const { options, view } = openGame.snapshot;
  const takes = optionsOf(options, 'take');
  const [pass] = optionsOf(options, 'pass');
  const [power] = optionsOf(options, 'power');
  const dead = view.game === 'cthluedo' && power?.power === 'Not Dead';
  const aimed = power && ('room' in power || 'cultist' in power);
  return (
    <>
      {optionsOf(options, 'show').map((move) => (
        <Button key={move.card} variant="primary" onClick={() => acting.play(move)}>
          <FaceToken edition={openGame.setup.edition} name={move.card} />
          Show {move.card}
        </Button>
      ))}
      {takes.map((move) => (
        <Button key={move.index} variant="primary" onClick={() => acting.play(move)}>
          <span className="card-back-mark" />
          {takes.length === 1 ? 'Take the card' : `Take card ${move.index + 1}`}
        </Button>
      ))}
      {power && (pass || dead) && (
        <Button variant="primary" onClick={() => (aimed ? acting.open('power') : acting.play(power))}>
          Play {power.power}
          {aimed && '…'}
        </Button>
      )}
      {pass && (
        <Button variant={power || takes.length > 0 ? 'plain' : 'primary'} onClick={() => acting.play(pass)}>
          Pass
        </Button>
      )}
    </>
  );
}

/** What is on offer only at this moment: destinations, or the answers to a question. */
export function Choices(props: ChoicesProps): ReactElement {
  const { options, seen } = props.openGame.snapshot;
  const moving = offers(options, 'move');
  return (
    <fieldset
      className={`dock-choices ${moving ? 'dock-destinations' : 'dock-answers'}`}
      aria-label="Choices"
      onClickCapture={dropSecondClick}
    >
      {moving ? <Destinations key={seen} {...props} /> : <Answers {...props} />}
    </fieldset>
  );
}
