import { BLACK } from '../../../art/colour.js';
import type { Card, Edition } from '../../../edition/edition.js';
import { t } from '../../../i18n/format.js';
import type { Batch, Grid, KitDesign } from '../../../print/design.js';
import { headedPage, type Job, type Page } from '../../../print/page.js';
import { inPack } from '../../../print/sheets/cards.js';
import { pieceSheets } from '../../../print/sheets/pieces.js';
import { kitWords } from '../../../print/words.js';
import art from '../art/art.js';
import { PACKS } from '../art/cards.js';
import lid from '../art/lid.js';
import { drawSigil } from '../art/motifs.js';
import { powerCard } from '../art/powers.js';
import rulebook, { powerText } from '../rulebook/rulebook.js';
import { POWERS, SLOTS, type Slot } from '../rules/types.js';
import { pilePages, powersPage, roundTrackPage } from './reference.js';
import { cthluedoKitWords } from './words.js';

function batches({ suspects, weapons, rooms }: Edition): Batch[] {
  const batch = (slot: Slot, cards: readonly Card[]): Batch => ({
    name: cthluedoKitWords.pack({ slot }),
    back: PACKS[slot],
    cards: inPack(PACKS[slot], cards),
  });
  const powers = POWERS.map((power) => powerCard(power, t(powerText(power))));
  const spare = inPack({ ...PACKS.who, name: cthluedoKitWords.spare() }, suspects);
  return [
    batch('who', suspects),
    batch('how', weapons),
    batch('where', rooms),
    batch('weapon', weapons),
    batch('power', powers),
    { name: cthluedoKitWords.sparePack(), back: PACKS.who, cards: spare },
  ];
}

function parts(job: Job): Page[] {
  const pieces = pieceSheets(job).sheets.map((shapes) =>
    headedPage(job, cthluedoKitWords.pieces(), kitWords.folding(), shapes),
  );
  return [...pieces, ...pilePages(job), roundTrackPage(job), powersPage(job)];
}

function notebook({ suspects, weapons, rooms }: Edition): Grid[] {
  const quarries = [cthluedoKitWords.first(), cthluedoKitWords.second(), cthluedoKitWords.third()];
  return [
    { title: cthluedoKitWords.weaponsSeen(), columns: rooms, rows: weapons },
    { title: cthluedoKitWords.rivals(), columns: SLOTS.map((slot) => PACKS[slot].name), rows: suspects },
    { title: cthluedoKitWords.newQuarries(), columns: [null], rows: quarries },
  ];
}

export default {
  art,
  rulebook,
  origin: cthluedoKitWords.origin(),
  lid: () => lid,
  plainLid: () => drawSigil(48, BLACK),
  hook: () => cthluedoKitWords.hook(),
  batches,
  parts,
  notebookAdvice: cthluedoKitWords.notebookAdvice(),
  notebook,
} satisfies KitDesign;
