import { nameKey, quoted } from '../../formats/names.js';
import { asText, type Fields, isFields, type Path } from '../../formats/values.js';
import type { Card, GameName } from '../edition.js';
import { MAX_ALBUM_BYTES, MAX_NAME, MAX_TEXT, PACK_SIZES, PACKS, type Pack } from '../limits.js';
import { isColour } from '../looks/colour.js';
import { readPicture } from '../looks/picture.js';
import { type Findings, nounOf, readLine, strayFields } from './faults.js';

/** A card as its author gave it, perhaps without art. */
export type GivenCard = Pick<Card, 'name'> & Partial<Card>;
export type GivenCards = Readonly<Record<Pack, readonly GivenCard[]>>;

const CARD_FIELDS = ['name', 'icon', 'colour', 'picture', 'text'];
/** Far past any pack's limit. Cards beyond it are counted but not read. */
const MOST_READ = 100;

function readColour(value: unknown, path: Path, { faults }: Findings): string {
  if (value === undefined) return '';
  const colour = asText(value)?.trim() ?? '';
  if (isColour(colour)) return colour;
  const cause = value === null ? 'The colour is empty, since # begins a comment' : `${quoted(colour)} is not a colour`;
  faults.push({ path, message: `${cause}. Write it like "#a33" or "#aa3333", with the quotes.` });
  return '';
}

function readPhoto(value: unknown, name: string, path: Path, { faults }: Findings): string {
  if (value === undefined || value === null) return '';
  const picture = readPicture(asText(value)?.trim() ?? '');
  if ('uri' in picture) return picture.uri;
  faults.push({ path, message: `The picture of ${quoted(name)} ${picture.fault}` });
  return '';
}

function readCard(value: unknown, noun: string, path: Path, findings: Findings): GivenCard {
  const fields = isFields(value) ? value : { name: value };
  const name = readLine(fields.name, 'name', MAX_NAME, path, findings);
  if (nameKey(name) === '') {
    const advice = isFields(value) ? 'Add "name", or put a name that holds a colon in quotes' : 'Name it, or remove it';
    findings.faults.push({ path, message: `This ${noun} has no name. ${advice}.` });
  }
  findings.faults.push(...strayFields(fields, CARD_FIELDS, path));
  const icon = readLine(fields.icon, 'icon', MAX_NAME, [...path, 'icon'], findings);
  const colour = readColour(fields.colour, [...path, 'colour'], findings);
  const picture = readPhoto(fields.picture, name, [...path, 'picture'], findings);
  const flavour = typeof fields.text === 'string' ? fields.text.replace(/[\t\r\n]+/g, ' ') : fields.text;
  const text = readLine(flavour, 'text', MAX_TEXT, [...path, 'text'], findings);
  return { name, ...(icon && { icon }), ...(colour && { colour }), ...(picture && { picture }), ...(text && { text }) };
}

function counted(count: number, noun: string): string {
  return count === 1 ? `is 1 ${noun}` : `are ${count || 'no'} ${noun}s`;
}

function readPack(value: unknown, game: GameName, pack: Pack, findings: Findings): GivenCard[] {
  const noun = nounOf(game, pack);
  const { min, max } = PACK_SIZES[pack];
  if (!Array.isArray(value)) {
    const cause = value === undefined || value === null ? 'is missing' : 'is not a list';
    findings.faults.push({
      path: [pack],
      message: `"${pack}" ${cause}. List ${min} to ${max} names, like [One, Two].`,
    });
    return [];
  }
  if (value.length < min || value.length > max) {
    const advice = value.length < min ? `Add at least ${min - value.length}` : `Remove ${value.length - max}`;
    const message = `There ${counted(value.length, noun)}, and an edition has ${min} to ${max}. ${advice}.`;
    findings.faults.push({ path: [pack], message });
  }
  return value.slice(0, MOST_READ).map((card, index) => readCard(card, noun, [pack, index], findings));
}

function findRepeats(cards: GivenCards, game: GameName, { faults }: Findings): void {
  const firsts = new Map<string, string>();
  for (const pack of PACKS) {
    cards[pack].forEach(({ name }, index) => {
      const key = nameKey(name);
      const first = firsts.get(key);
      if (first)
        faults.push({ path: [pack, index], message: `${quoted(name)} repeats the ${first}. Rename one of them.` });
      else if (key !== '') firsts.set(key, `${nounOf(game, pack)} ${quoted(name)}`);
    });
  }
}

function weighPictures(cards: GivenCards, { faults }: Findings): void {
  const letters = PACKS.flatMap((pack) => cards[pack]).reduce((sum, card) => sum + (card.picture?.length ?? 0), 0);
  if (letters * 0.75 <= MAX_ALBUM_BYTES) return;
  const message = `The pictures come to more than ${MAX_ALBUM_BYTES / 2 ** 20} MB. Shrink them, or add them in the editor, which does.`;
  faults.push({ path: ['suspects'], message });
}

export function readCards(fields: Fields, game: GameName, findings: Findings): GivenCards {
  const cards = {
    suspects: readPack(fields.suspects, game, 'suspects', findings),
    weapons: readPack(fields.weapons, game, 'weapons', findings),
    rooms: readPack(fields.rooms, game, 'rooms', findings),
  };
  const [weapons, rooms] = [cards.weapons.length, cards.rooms.length];
  if (game === 'cthluedo' && weapons > 0 && rooms > 0 && weapons !== rooms) {
    const message = `Cthluedo needs as many weapons as locations (rooms), but has ${weapons} and ${rooms}. Add or remove some.`;
    findings.faults.push({ path: ['weapons'], message });
  }
  findRepeats(cards, game, findings);
  weighPictures(cards, findings);
  return cards;
}
