import { type CSSProperties, type ReactElement, type ReactNode, useEffect, useMemo, useRef, useState } from 'react';
import type { Board } from '../../../../board/board.js';
import { boardOf } from '../../../../board/board.js';
import type { WalkMove } from '../../../../engine/walk-moves.js';
import { t } from '../../../../i18n/format.js';
import { card } from '../../../../i18n/message.js';
import { Button } from '../../../ui/Button.js';
import { classes } from '../../../ui/classes.js';
import { SelectField } from '../../../ui/fields.js';
import { COMPACT, useMedia } from '../../../ui/media.js';
import { rich } from '../../../ui/rich.js';
import { FaceToken } from '../../game/Face.js';
import type { OpenGame } from '../../game/open-game.js';
import { offers, optionsOf } from '../../game/options.js';
import { useScreen } from '../games.js';
import { dropSecondClick } from './clicks.js';
import styles from './Dock.module.css';
import { destinationsOf, nearestOf, tellSquare } from './destinations.js';
import { tilesFor } from './tiles.js';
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
    <div className={classes(styles.square, chosen !== null && styles.open)}>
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

const SMALL = { small: (inside: ReactNode) => <small>{inside}</small> };

/** With the button for the rest, they make one row on a short phone and two on a tall one. */
const MOST_AT_FIRST = { short: 2, tall: 5 };
const SHORT = '(max-height: 699px)';

function Destinations({ openGame, acting }: ChoicesProps): ReactElement {
  const { options, view } = openGame.snapshot;
  const board = boardOf(openGame.setup.edition);
  const goal = useScreen(openGame.setup).goal?.(view);
  const moves = useMemo(() => optionsOf(options, 'move'), [options]);
  const all = useMemo(() => destinationsOf(board, moves), [board, moves]);
  const [unfolded, setUnfolded] = useState(false);
  const few = nearestOf(all, useMedia(SHORT) ? MOST_AT_FIRST.short : MOST_AT_FIRST.tall, goal?.room);
  const folded = useMedia(COMPACT) && !unfolded && few.length < all.length;
  // The first few are only as wide as their own names need, so that they share a row more often.
  const tileOf = (room: string): CSSProperties | undefined => (folded ? tilesFor([t(card(room))]) : undefined);
  const firstNew = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    if (unfolded) firstNew.current?.focus();
  }, [unfolded]);
  return (
    <>
      {(folded ? few : all).map((destination) => {
        const { room, label, stepsLeft, move } = destination;
        return (
          <Button
            key={room}
            ref={destination === all.find((other) => !few.includes(other)) ? firstNew : undefined}
            className={classes(room === goal?.room && styles.goal)}
            style={tileOf(room)}
            variant={stepsLeft === 0 ? 'primary' : 'plain'}
            aria-label={t(room === goal?.room ? actionWords.toGoal({ destination: label, goal: goal.name }) : label)}
            onClick={() => acting.play(move)}
          >
            <FaceToken edition={openGame.setup.edition} name={room} />
            <span>{rich(actionWords.destination({ room: card(room), steps: stepsLeft }), SMALL)}</span>
          </Button>
        );
      })}
      {folded ? (
        <Button variant="quiet" className={styles.more} onClick={() => setUnfolded(true)}>
          {t(actionWords.further())}
        </Button>
      ) : (
        <AnySquare board={board} moves={moves} acting={acting} />
      )}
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
      style={tilesFor(props.openGame.setup.edition.rooms.map(({ name }) => t(card(name))))}
      onClickCapture={dropSecondClick}
    >
      {moving ? <Destinations key={seen} {...props} /> : <screen.Answers view={view} {...props} />}
    </fieldset>
  );
}
