import type { ReactNode } from 'react';
import { type ReactElement, useMemo, useState } from 'react';
import type { Board } from '../../../../board/board.js';
import { boardOf } from '../../../../board/board.js';
import type { WalkMove } from '../../../../engine/walk-moves.js';
import { t } from '../../../../i18n/format.js';
import { card } from '../../../../i18n/message.js';
import { Button } from '../../../ui/Button.js';
import { classes } from '../../../ui/classes.js';
import { SelectField } from '../../../ui/fields.js';
import { rich } from '../../../ui/rich.js';
import { FaceToken } from '../../game/Face.js';
import type { OpenGame } from '../../game/open-game.js';
import { offers, optionsOf } from '../../game/options.js';
import { useScreen } from '../games.js';
import { dropSecondClick } from './clicks.js';
import styles from './Dock.module.css';
import { destinationsOf, tellSquare } from './destinations.js';
import type { Acting } from './use-acting.js';
import { actionWords } from './words.js';

interface ChoicesProps {
  readonly openGame: OpenGame;
  readonly acting: Acting;
}

function AnySquare({
  board,
  moves,
  acting,
}: Omit<ChoicesProps, 'openGame'> & {
  readonly board: Board;
  readonly moves: readonly WalkMove[];
}): ReactElement | null {
  const [chosen, setChosen] = useState<number | null>(null);
  const squares = moves.filter((move) => 'square' in move);
  if (squares.length === 0) return null;
  const move = squares[chosen ?? 0];
  return (
    <div className={styles.square}>
      {chosen !== null && (
        <SelectField
          label={t(actionWords.square())}
          hideLabel
          value={chosen}
          options={squares.map(({ square }, value) => ({ value, label: t(tellSquare(board, square)) }))}
          onChange={setChosen}
        />
      )}
      <Button
        variant={chosen === null ? 'quiet' : 'plain'}
        onClick={() => (chosen !== null && move ? acting.play(move) : setChosen(0))}
      >
        {t(chosen === null ? actionWords.anotherSquare() : actionWords.goThere())}
      </Button>
    </div>
  );
}

const TOWARD = {
  wide: (inside: ReactNode) => <span className={styles.toward}>{inside}</span>,
  small: (inside: ReactNode) => <small>{inside}</small>,
};

function Destinations({ openGame, acting }: ChoicesProps): ReactElement {
  const { options, view } = openGame.snapshot;
  const board = boardOf(openGame.setup.edition);
  const goal = useScreen(openGame.setup).goal?.(view);
  const moves = useMemo(() => optionsOf(options, 'move'), [options]);
  const destinations = useMemo(() => destinationsOf(board, moves), [board, moves]);
  return (
    <>
      {destinations.map(({ room, label, stepsLeft, move }) => (
        <Button
          key={room}
          variant={stepsLeft === 0 ? 'primary' : 'plain'}
          aria-label={t(room === goal?.room ? actionWords.toGoal({ destination: label, goal: goal.name }) : label)}
          onClick={() => acting.play(move)}
        >
          <FaceToken edition={openGame.setup.edition} name={room} />
          <span>
            {stepsLeft === 0
              ? t(label)
              : rich(actionWords.towardButton({ room: card(room), steps: stepsLeft }), TOWARD)}
          </span>
          {room === goal?.room && <span className={styles.goal} title={t(goal.name)} />}
        </Button>
      ))}
      <AnySquare board={board} moves={moves} acting={acting} />
    </>
  );
}

/** What is on offer only at this moment: destinations, or the answers to a question. */
export function Choices(props: ChoicesProps): ReactElement {
  const { options, seen, view } = props.openGame.snapshot;
  const screen = useScreen(props.openGame.setup);
  const moving = offers(options, 'move');
  return (
    <fieldset
      className={classes(styles.choices, moving ? styles.destinations : styles.answers)}
      data-part="choices"
      aria-label={t(actionWords.choices())}
      onClickCapture={dropSecondClick}
    >
      {moving ? <Destinations key={seen} {...props} /> : <screen.Answers view={view} {...props} />}
    </fieldset>
  );
}
