import { drawPortrait, PORTRAIT } from '../../art/card.js';
import { storyOf } from '../../art/card-words.js';
import { BLACK } from '../../art/colour.js';
import { nameOf } from '../../art/lettering.js';
import { group } from '../../art/shapes.js';
import { castWords } from '../../art/words.js';
import { t } from '../../i18n/format.js';
import { asRead } from '../direction.js';
import { bodyOf, headedPage, headingColour, type Job, type Page } from '../page.js';
import { paragraph, stack } from '../paragraphs.js';

const GAP = 4;
const LARGEST = 42;

/** The suspects who have a story, with their portraits. An edition that has none gets no page. */
export function castPages(job: Job): Page[] {
  const { art } = job.design;
  const cast = job.edition.suspects.flatMap((card) => {
    const told = storyOf(art, card);
    return told ? { card, ...told } : [];
  });
  if (cast.length === 0) return [];
  const body = bodyOf(job);
  const width = (body.width - GAP) / 2;
  const pitch = Math.min(body.height / Math.ceil(cast.length / 2), LARGEST * 1.45);
  const side = Math.min(pitch - GAP, LARGEST);
  const entries = cast.map(({ card, story, motive }, index) => {
    const set = (size: number) => {
      const lines = [
        [{ words: nameOf(card), face: job.theme.face, fill: job.theme.ink }],
        [{ words: t(story), face: 'text', fill: BLACK }],
        [
          { words: `${t(castWords.motive())} `, face: 'bold', fill: headingColour(job) },
          { words: t(motive), face: 'italic', fill: BLACK },
        ],
      ] as const;
      return stack(
        lines.map((spans, row) => paragraph(spans, width - side - 3, row ? size : size * 1.5, job.measure)),
        0.8,
      );
    };
    // A translation may run longer.
    const size = [3.5, 3.2, 2.9].find((each) => set(each).height <= pitch - 2) ?? 2.6;
    const [x, y] = [body.x + (index % 2) * (width + GAP), body.y + Math.floor(index / 2) * pitch];
    const portrait = asRead({ x, y, width: side, height: side }, body);
    const words = asRead({ x: x + side + 3, y, width: width - side - 3, height: pitch }, body);
    return group({ y }, [
      group({ x: portrait.x, scale: side / PORTRAIT.width }, drawPortrait(art, card, job.options.inkSaver)),
      group({ x: words.x }, set(size).shapes),
    ]);
  });
  return [headedPage(job, castWords.title(), castWords.note(), entries)];
}
