import { BLACK } from '../../../art/colour.js';
import { path } from '../../../art/shapes.js';
import { range } from '../../../core/lists.js';
import { type Edition, seatLimits } from '../../../edition/edition.js';
import { card } from '../../../i18n/message.js';
import type { Batch, Grid, KitDesign } from '../../../print/design.js';
import { inPack } from '../../../print/sheets/cards.js';
import { kitWords } from '../../../print/words.js';
import art from '../art/art.js';
import lid, { theftLid } from '../art/lid.js';
import { CHALK_OUTLINE, EMPTY_STAND } from '../art/motifs.js';
import { clouArtWords } from '../art/words.js';
import rulebook from '../rulebook/rulebook.js';
import { envelopePage } from './envelope.js';
import { piecePages } from './pieces.js';
import { clouKitWords } from './words.js';

function batches({ suspects, weapons, rooms }: Edition): Batch[] {
  const { suspect, weapon, room } = art.cards.packs;
  const cards = [...inPack(suspect, suspects), ...inPack(weapon, weapons), ...inPack(room, rooms)];
  return [{ name: kitWords.cards(), cards }];
}

function notebook(edition: Edition): Grid[] {
  const columns = range(seatLimits(edition).max).map(() => null);
  return [
    { title: clouKitWords.who(), columns, rows: edition.suspects },
    { title: clouKitWords.what(), columns, rows: edition.weapons },
    { title: clouKitWords.where(), columns, rows: edition.rooms },
  ];
}

export default {
  art,
  rulebook,
  origin: clouKitWords.origin(),
  lid: ({ missing }) => (missing ? theftLid() : lid),
  plainLid: ({ missing }) => [path(missing ? EMPTY_STAND : CHALK_OUTLINE, { stroke: BLACK, weight: 1 })],
  hook({ victim, missing }) {
    if (missing) return clouArtWords.whoTookIt();
    return victim ? clouArtWords.whoKilled({ victim: card(victim) }) : clouKitWords.hook();
  },
  batches,
  parts: (job) => [...piecePages(job), envelopePage(job)],
  notebookAdvice: clouKitWords.notebookAdvice(),
  notebook,
} satisfies KitDesign;
