import { dirname, isAbsolute, resolve } from 'node:path';
import { accept, type Outcome, reasonOf, refuse } from '../core/refusal.js';
import { BUILT_IN } from '../edition/built-in.js';
import { type Fault, fault } from '../edition/check/faults.js';
import { cardFaultWords } from '../edition/check/words.js';
import type { Edition, GameName } from '../edition/edition.js';
import { MAX_EDITION_BYTES, MAX_PICTURE_BYTES, PACK_SIZES, PACKS } from '../edition/limits.js';
import { type CheckedEdition, checkDocument } from '../edition/read.js';
import { didYouMean } from '../formats/did-you-mean.js';
import { readDocument } from '../formats/document.js';
import { quote } from '../formats/names.js';
import { isFields } from '../formats/values.js';
import { readBytes, readText } from './files.js';
import { withoutLocation } from './without-location.js';

function isRelativePath(picture: unknown): picture is string {
  return typeof picture === 'string' && !/^\s*[a-z][a-z\d+.-]*:/i.test(picture) && !isAbsolute(picture);
}

/** Puts each picture's file in place of its path. Checking finds out what the file really is. */
async function inlinePictures(data: unknown, folder: string): Promise<{ data: unknown; faults: Fault[] }> {
  const faults: Fault[] = [];
  if (!isFields(data)) return { data, faults };
  const inlined = { ...data };
  for (const pack of PACKS) {
    if (!Array.isArray(data[pack])) continue;
    const cards: unknown[] = [...data[pack]];
    inlined[pack] = cards;
    for (const [index, card] of cards.slice(0, PACK_SIZES[pack].max).entries()) {
      if (!isFields(card) || !isRelativePath(card.picture)) continue;
      const file = await readBytes(resolve(folder, card.picture.replaceAll('\\', '/')), MAX_PICTURE_BYTES);
      const picture = file.ok
        ? `data:image/png;base64,${Buffer.from(await withoutLocation(file.value)).toString('base64')}`
        : null;
      cards[index] = { ...card, picture };
      if (file.ok) continue;
      const reason = cardFaultWords.pictureUnreadable({ file: quote(card.picture), cause: reasonOf(file.refusal) });
      faults.push(fault([pack, index, 'picture'], reason));
    }
  }
  return { data: inlined, faults };
}

export function isBuiltIn(argument: string): argument is GameName {
  return Object.hasOwn(BUILT_IN, argument);
}

/** Like `loadEdition`, with the warnings too. */
export async function inspectEditionArgument(argument: string): Promise<Outcome<CheckedEdition>> {
  if (isBuiltIn(argument)) return accept({ edition: BUILT_IN[argument], warnings: [] });
  const text = await readText(argument, MAX_EDITION_BYTES);
  if (!text.ok) {
    const { code, message } = text.refusal;
    const mayBeGame = code === 'unreadable' && /^\w+$/.test(argument);
    return mayBeGame ? refuse(code, message + didYouMean(argument, Object.keys(BUILT_IN))) : text;
  }
  const document = readDocument(text.value, MAX_EDITION_BYTES);
  if (!document.ok) return document;
  const { data, faults } = await inlinePictures(document.value.data, dirname(argument));
  return checkDocument({ ...document.value, data }, text.value, faults);
}

/** A command's EDITION: `clou`, `cthluedo` or a file, whose pictures may be paths relative to it. */
export async function loadEdition(argument: string): Promise<Outcome<Edition>> {
  const checked = await inspectEditionArgument(argument);
  return checked.ok ? accept(checked.value.edition) : checked;
}
