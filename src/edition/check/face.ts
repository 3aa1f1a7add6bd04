import { suggestName } from '../../formats/did-you-mean.js';
import { quote } from '../../formats/names.js';
import { asText, isFields, type Path } from '../../formats/values.js';
import { sentences } from '../../i18n/message.js';
import { type ComposedFace, choiceFor, FACE_PART_NAMES, FACE_PARTS } from '../looks/face.js';
import { faceFaultWords } from './face-words.js';
import { type Findings, fault, strayFields } from './faults.js';

/** The `face` at a path such as `['suspects', 2, 'face']`. Only its sound parts are kept, so that checking can go on. */
export function readFace(value: unknown, path: Path, { faults }: Pick<Findings, 'faults'>): ComposedFace | undefined {
  if (value === undefined || value === null) return undefined;
  if (path[0] !== 'suspects' || !isFields(value)) {
    faults.push(
      fault(
        path,
        path[0] === 'suspects'
          ? faceFaultWords.notParts({ example: '{ hair: bob, hat: beret }' })
          : faceFaultWords.notPerson(),
      ),
    );
    return undefined;
  }
  faults.push(...strayFields(value, FACE_PART_NAMES, path));
  const parts = FACE_PART_NAMES.filter((part) => value[part] !== undefined).flatMap((part) => {
    const typed = asText(value[part])?.trim() ?? '';
    const choice = choiceFor(part, typed.toLowerCase());
    if (choice) return [[part, choice]];
    const advice =
      suggestName(typed, FACE_PARTS[part]) ?? faceFaultWords.choices({ choices: FACE_PARTS[part].join(', ') });
    faults.push(fault([...path, part], sentences(faceFaultWords.unknownChoice({ part, text: quote(typed) }), advice)));
    return [];
  });
  return Object.fromEntries(parts);
}
