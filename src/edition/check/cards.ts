import { nameKey, quote } from '../../formats/names.js';
import { asText, type Fields, isFields, type Path } from '../../formats/values.js';
import { TRAITS } from '../../games/registries/traits.js';
import { type Message, sentences } from '../../i18n/message.js';
import type { Card, GameName } from '../edition.js';
import { MAX_ALBUM_BYTES, MAX_NAME, MAX_TEXT, PACK_SIZES, PACKS, type Pack } from '../limits.js';
import { isColour } from '../looks/colour.js';
import { readPicture } from '../looks/picture.js';
import type { Noun } from '../nouns.js';
import { readFace } from './face.js';
import { type Findings, fault, nounOf, readLine, strayFields } from './faults.js';
import { cardFaultWords } from './words.js';

/** A card as its author gave it, perhaps without art. */
export type GivenCard = Pick<Card, 'name'> & Partial<Card>;
export type GivenCards = Readonly<Record<Pack, readonly GivenCard[]>>;

const CARD_FIELDS = ['name', 'icon', 'colour', 'picture', 'text', 'face'];
/** Far past any pack's limit. Cards beyond it are counted but not read. */
const MOST_READ = 100;

function readColour(value: unknown, path: Path, { faults }: Findings): string {
  if (value === undefined) return '';
  const colour = asText(value)?.trim() ?? '';
  if (isColour(colour)) return colour;
  faults.push(
    fault(path, value === null ? cardFaultWords.emptyColour() : cardFaultWords.notColour({ text: quote(colour) })),
  );
  return '';
}

function readPhoto(value: unknown, name: string, path: Path, { faults }: Findings): string {
  if (value === undefined || value === null) return '';
  const picture = readPicture(asText(value)?.trim() ?? '', name);
  if ('uri' in picture) return picture.uri;
  faults.push(fault(path, picture.fault));
  return '';
}

function readCard(value: unknown, noun: Noun, path: Path, findings: Findings): GivenCard {
  const fields = isFields(value) ? value : { name: value };
  const name = readLine(fields.name, 'name', MAX_NAME, path, findings);
  if (nameKey(name) === '') {
    findings.faults.push(
      fault(path, isFields(value) ? cardFaultWords.noNameField({ noun }) : cardFaultWords.noName({ noun })),
    );
  }
  findings.faults.push(...strayFields(fields, CARD_FIELDS, path));
  const icon = readLine(fields.icon, 'icon', MAX_NAME, [...path, 'icon'], findings);
  const colour = readColour(fields.colour, [...path, 'colour'], findings);
  const picture = readPhoto(fields.picture, name, [...path, 'picture'], findings);
  const flavour = typeof fields.text === 'string' ? fields.text.replace(/[\t\r\n]+/g, ' ') : fields.text;
  const text = readLine(flavour, 'text', MAX_TEXT, [...path, 'text'], findings);
  const face = readFace(fields.face, [...path, 'face'], findings);
  return {
    name,
    ...(icon && { icon }),
    ...(colour && { colour }),
    ...(picture && { picture }),
    ...(text && { text }),
    ...(face && { face }),
  };
}

function readPack(value: unknown, game: GameName, pack: Pack, findings: Findings): GivenCard[] {
  const noun = nounOf(game, pack);
  const { min, max } = PACK_SIZES[pack];
  if (!Array.isArray(value)) {
    const reason = value === undefined || value === null ? cardFaultWords.noPack : cardFaultWords.packNotList;
    findings.faults.push(fault([pack], reason({ pack, min, max })));
    return [];
  }
  const count = value.length;
  if (count < min || count > max) {
    const advice =
      count < min ? cardFaultWords.add({ count: min - count }) : cardFaultWords.remove({ count: count - max });
    findings.faults.push(fault([pack], sentences(cardFaultWords.packSize({ count, noun, min, max }), advice)));
  }
  return value.slice(0, MOST_READ).map((card, index) => readCard(card, noun, [pack, index], findings));
}

function findRepeats(cards: GivenCards, game: GameName, { faults }: Findings): void {
  const firsts = new Map<string, { noun: Noun; first: Message }>();
  for (const pack of PACKS) {
    cards[pack].forEach(({ name }, index) => {
      const key = nameKey(name);
      const first = firsts.get(key);
      if (first) faults.push(fault([pack, index], cardFaultWords.repeated({ name: quote(name), ...first })));
      else if (key !== '') firsts.set(key, { noun: nounOf(game, pack), first: quote(name) });
    });
  }
}

function weighPictures(cards: GivenCards, { faults }: Findings): void {
  const letters = PACKS.flatMap((pack) => cards[pack]).reduce((sum, card) => sum + (card.picture?.length ?? 0), 0);
  if (letters * 0.75 <= MAX_ALBUM_BYTES) return;
  faults.push(fault(['suspects'], cardFaultWords.albumTooLarge({ megabytes: MAX_ALBUM_BYTES / 2 ** 20 })));
}

export function readCards(fields: Fields, game: GameName, findings: Findings): GivenCards {
  const cards = {
    suspects: readPack(fields.suspects, game, 'suspects', findings),
    weapons: readPack(fields.weapons, game, 'weapons', findings),
    rooms: readPack(fields.rooms, game, 'rooms', findings),
  };
  const [weapons, rooms] = [cards.weapons.length, cards.rooms.length];
  if (TRAITS[game].weaponPerRoom && weapons > 0 && rooms > 0 && weapons !== rooms) {
    const reason = cardFaultWords.unevenPacks({
      game: TRAITS[game].title,
      noun: nounOf(game, 'rooms'),
      weapons,
      rooms,
    });
    findings.faults.push(fault(['weapons'], reason));
  }
  findRepeats(cards, game, findings);
  weighPictures(cards, findings);
  return cards;
}
