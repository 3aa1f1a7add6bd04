import { memo, type ReactElement, useId, useMemo, useState } from 'react';
import { drawFigure } from '../../../art/portrait/figure.js';
import { builtInSitter } from '../../../art/portrait/portrait.js';
import { shuffledFace } from '../../../art/portrait/shuffle.js';
import type { Box } from '../../../art/shapes.js';
import type { Card, GameName } from '../../../edition/edition.js';
import {
  type ComposedFace,
  FACE_PART_NAMES,
  FACE_PARTS,
  type FacePart,
  wholeFace,
} from '../../../edition/looks/face.js';
import { LIKENESSES } from '../../../games/registries/likenesses.js';
import { t } from '../../../i18n/format.js';
import { Button } from '../Button.js';
import { SelectField } from '../fields.js';
import { choiceName, composerWords, facePartWords } from './composer-words.js';
import { Drawing } from './Drawing.js';
import styles from './FaceComposer.module.css';

const HEAD: Box = { x: -76, y: -84, width: 152, height: 152 };
const FEATURES: Box = { x: -46, y: -40, width: 100, height: 100 };
/** Each choice is shown close enough to tell it from the next. */
const VIEWS: Partial<Record<FacePart, Box>> = {
  age: FEATURES,
  eyes: FEATURES,
  glasses: FEATURES,
  nose: FEATURES,
  mouth: FEATURES,
  detail: FEATURES,
  collar: { x: -60, y: 5, width: 124, height: 124 },
  prop: { x: -16, y: -30, width: 132, height: 132 },
};

interface SampleProps {
  readonly game: GameName;
  readonly colour: string;
  readonly face: ComposedFace;
  readonly part: FacePart;
  readonly choice: string;
}

const Sample = memo(function Sample({ game, colour, face, part, choice }: SampleProps): ReactElement {
  const bare =
    part === 'hair' || part === 'hairColour'
      ? ({ hat: 'none' } as const)
      : part === 'eyes'
        ? ({ glasses: 'none' } as const)
        : {};
  const sitter = { face: { ...face, ...bare, [part]: choice }, colour, style: LIKENESSES[game].style };
  return <Drawing bounds={VIEWS[part] ?? HEAD} draw={() => drawFigure(sitter)} />;
});

interface Props {
  readonly game: GameName;
  /** A suspect. The caller shows it, so that every change is seen on the card itself. */
  readonly card: Card;
  /** Undefined when the face is taken away. */
  readonly onChange: (face: ComposedFace | undefined) => void;
}

export function FaceComposer({ game, card, onChange }: Props): ReactElement {
  const [part, setPart] = useState<FacePart>('hair');
  const name = useId();
  const given = card.face ?? builtInSitter(card)?.face;
  const face = useMemo(() => given && wholeFace(given), [given]);
  return (
    <div className="stack" data-part="face-composer">
      <div className={styles.actions}>
        {/* One button, so that it keeps the focus when the first face appears. */}
        <Button onClick={() => onChange(shuffledFace(Math.random))}>
          {t(face ? composerWords.shuffle() : composerWords.compose())}
        </Button>
        {card.face && (
          <Button variant="quiet" onClick={() => onChange(undefined)}>
            {t(composerWords.remove())}
          </Button>
        )}
      </div>
      {face && (
        <>
          <SelectField
            label={t(composerWords.part())}
            value={part}
            options={FACE_PART_NAMES.map((value) => ({
              value,
              label: t(composerWords.chosen({ part: facePartWords[value](), choice: choiceName(value, face[value]) })),
            }))}
            onChange={setPart}
          />
          <div className={styles.choices} role="radiogroup" aria-label={t(facePartWords[part]())}>
            {FACE_PARTS[part].map((choice) => (
              <label key={choice} className={styles.choice} title={t(choiceName(part, choice))}>
                <Sample game={game} colour={card.colour} face={face} part={part} choice={choice} />
                <input
                  type="radio"
                  name={name}
                  aria-label={t(choiceName(part, choice))}
                  checked={face[part] === choice}
                  onChange={() => onChange({ ...face, [part]: choice })}
                />
              </label>
            ))}
          </div>
        </>
      )}
    </div>
  );
}
