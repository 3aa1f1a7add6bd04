import { memo, type ReactElement, useLayoutEffect, useRef, useState } from 'react';
import { mix } from '../../../../art/colour.js';
import { at, range } from '../../../../core/lists.js';
import type { Card } from '../../../../edition/edition.js';
import { player } from '../../../../engine/players.js';
import type { Setup } from '../../../../engine/setup.js';
import { t } from '../../../../i18n/format.js';
import { chanceOf } from '../../../../solver/chances.js';
import { Chip, ChipRow } from '../../../../web/features/review/Chip.js';
import type { Jumping } from '../../../../web/features/review/JumpButton.js';
import { Piece } from '../../../../web/ui/art/Piece.js';
import type { Race } from '../../analysis/review/race.js';
import styles from './RaceChart.module.css';
import { raceWords } from './words.js';

interface RaceProps {
  readonly setup: Setup;
  readonly race: Race;
}

const HEIGHT = 300;
const MARGIN = { left: 46, right: 22, top: 18, bottom: 28 };
const TOKEN = 24;
/** Most of a game is spent under 20%, so the scale is logarithmic: equal rises cut the doubt by equal shares. */
const GRID = [0.001, 0.003, 0.01, 0.03, 0.1, 0.3, 1];
const DASHES = ['', '9 5', '2 5', '12 4 2 4'];

function cardOf({ edition, seats }: Setup, seat: number): Card {
  return at(
    edition.suspects,
    edition.suspects.findIndex(({ name }) => name === at(seats, seat).piece),
  );
}

/** A piece's own colour, lifted so that even a black one shows on the dark page. */
function lineStyle(setup: Setup, seat: number): { stroke: string; strokeDasharray: string } {
  return {
    stroke: mix(cardOf(setup, seat).colour, '#ffffff', 0.3),
    strokeDasharray: at(DASHES, seat % DASHES.length),
  };
}

const RaceTable = memo(function RaceTable({ setup, race }: RaceProps): ReactElement {
  return (
    <details>
      <summary>{t(raceWords.asTable())}</summary>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <section className={styles.table} tabIndex={0} aria-label={t(raceWords.table())}>
        <table>
          <thead>
            <tr>
              <th scope="col">{t(raceWords.after())}</th>
              {setup.seats.map(({ piece }, seat) => (
                <th key={piece} scope="col">
                  <bdi>{t(player(setup, seat))}</bdi>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {race.moments.map(({ seen, turn }, index) => (
              <tr key={seen}>
                <th scope="row">{t(turn === 0 ? raceWords.deal() : raceWords.turn({ turn }))}</th>
                {setup.seats.map(({ piece }, seat) => {
                  const chance = at(race.runners, seat).chances[index];
                  return <td key={piece}>{t(chance === undefined ? raceWords.out() : chanceOf(chance))}</td>;
                })}
              </tr>
            ))}
          </tbody>
        </table>
      </section>
    </details>
  );
});

export function RaceChart({
  setup,
  race,
  seen,
  onJump,
}: RaceProps & Jumping & { readonly seen: number }): ReactElement {
  const frame = useRef<HTMLDivElement>(null);
  const [width, setWidth] = useState(600);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => entry && setWidth(entry.contentRect.width));
    if (frame.current) observer.observe(frame.current);
    return () => observer.disconnect();
  }, []);

  const { moments, runners } = race;
  const turns = Math.max(1, at(moments, moments.length - 1).turn);
  const floor = Math.min(0.1, ...runners.map(({ chances }) => at(chances, 0))) * 0.8;
  const x = (turn: number): number => MARGIN.left + (turn / turns) * (width - MARGIN.left - MARGIN.right);
  const y = (chance: number): number =>
    MARGIN.top + (Math.log(Math.max(chance, floor)) / Math.log(floor)) * (HEIGHT - MARGIN.top - MARGIN.bottom);
  const stride = [1, 2, 5, 10, 20, 50, 100].find((each) => x(each) - x(0) >= 56) ?? Math.ceil(turns / 4);
  const now = moments.findLast((moment) => moment.seen <= seen) ?? at(moments, 0);
  const tips = runners.map(({ chances }) => ({
    x: x(at(moments, chances.length - 1).turn),
    y: y(at(chances, chances.length - 1)),
  }));
  // Lines that end together would hide one another's pieces, so later ones stand back.
  const crowding = (seat: number): number =>
    tips.slice(0, seat).filter((tip) => Math.hypot(tip.x - at(tips, seat).x, tip.y - at(tips, seat).y) < TOKEN * 0.8)
      .length;

  const jumpTo = (offset: number): void => {
    const distance = (turn: number): number => Math.abs(x(turn) - offset);
    onJump(moments.reduce((best, other) => (distance(other.turn) < distance(best.turn) ? other : best)).seen);
  };

  return (
    <>
      <div ref={frame} className={styles.chart}>
        {/* biome-ignore lint/a11y/useKeyWithClickEvents: the slider above reaches the same moves */}
        <svg
          role="img"
          aria-label={t(raceWords.chart())}
          width={width}
          height={HEIGHT}
          onClick={({ clientX, currentTarget }) => jumpTo(clientX - currentTarget.getBoundingClientRect().left)}
        >
          {GRID.filter((chance) => chance >= floor).map((chance) => (
            <g key={chance}>
              <line className={styles.grid} x1={x(0)} x2={x(turns)} y1={y(chance)} y2={y(chance)} />
              <text x={x(0) - 8} y={y(chance) + 4} textAnchor="end">
                {t(raceWords.axisChance({ chance }))}
              </text>
            </g>
          ))}
          {range(Math.floor(turns / stride) + 1).map((tick) => (
            <text key={tick} x={x(tick * stride)} y={HEIGHT - 6} textAnchor="middle">
              {t(tick === 0 ? raceWords.axisDeal() : tick === 1 ? raceWords.turn({ turn: stride }) : tick * stride)}
            </text>
          ))}
          <line
            className={styles.now}
            x1={x(now.turn)}
            x2={x(now.turn)}
            y1={MARGIN.top - 8}
            y2={HEIGHT - MARGIN.bottom}
          />
          {setup.seats.map(({ piece }, seat) => (
            <polyline
              key={piece}
              className={styles.line}
              style={lineStyle(setup, seat)}
              points={at(runners, seat)
                .chances.map((chance, index) => `${x(at(moments, index).turn)},${y(chance)}`)
                .join(' ')}
            />
          ))}
          {setup.seats.map(({ piece }, seat) => (
            <Piece
              key={piece}
              card={cardOf(setup, seat)}
              size={TOKEN}
              x={at(tips, seat).x - crowding(seat) * TOKEN * 0.8}
              y={at(tips, seat).y}
            />
          ))}
        </svg>
      </div>
      <ChipRow className={styles.key}>
        {setup.seats.map(({ piece }, seat) => (
          <li key={piece}>
            <Chip edition={setup.edition} name={piece} label={player(setup, seat)} />
            <svg width="34" height="8" aria-hidden="true">
              <path className={styles.line} d="M1 4h32" style={lineStyle(setup, seat)} />
            </svg>
          </li>
        ))}
      </ChipRow>
      <RaceTable setup={setup} race={race} />
    </>
  );
}
