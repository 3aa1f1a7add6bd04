import { useState } from 'react';
import { reasonOf } from '../../../core/refusal.js';
import { type Message, sentences } from '../../../i18n/message.js';
import { checkDraft, placedReason } from './check-draft.js';
import { currentDesk, withOpen } from './desk.js';
import type { Draft } from './draft.js';
import { type NamedPhoto, withPhoto, withPhotos } from './draft-photos.js';
import { type Import, importFile, type SheetToReview } from './import.js';
import { FIRST_CROP, isPhoto, openPhoto, pictureOf } from './photo.js';
import type { DraftState } from './use-draft.js';
import { editorWords, photoWords, shelfWords } from './words.js';

interface News {
  readonly tone: 'info' | 'good' | 'error';
  readonly lines: readonly Message[];
}

interface Intake {
  /** What came of the last file or paste. Any later change makes it stale, and it goes. */
  readonly news: News | null;
  readonly dismiss: () => void;
  readonly review: SheetToReview | null;
  readonly endReview: (chosen?: Import) => void;
  readonly take: (incoming: Import | SheetToReview, done: Message) => void;
  /** Sheets, editions and photos. One photo that is dropped on a card is for that card. */
  readonly open: (files: readonly File[], card?: number) => Promise<void>;
}

const MOST_PHOTOS = 60;
const MOST_LISTED = 5;

/** Faults in the names, such as a repeat. A list that is merely short is not one. */
function faultyNames(draft: Draft): Message[] {
  return checkDraft(draft)
    .faults.filter(({ path }) => path.length > 1)
    .map((fault) => placedReason(draft, fault));
}

/** Takes in files and pastes, and says what came of them. */
export function useIntake({ draft, change, rearrange }: DraftState): Intake {
  const [told, setTold] = useState<(News & { readonly about: Draft }) | null>(null);
  const [review, setReview] = useState<SheetToReview | null>(null);
  const say = (tone: News['tone'], lines: readonly Message[]): void =>
    setTold({ tone, lines, about: currentDesk().draft });
  const report = (done: Message, problems: readonly Message[]): void => {
    if (problems.length === 0) say('good', [done]);
    else
      say('error', [
        sentences(done, editorWords.checkThese()),
        ...problems.slice(0, MOST_LISTED),
        ...(problems.length > MOST_LISTED ? [editorWords.more({ count: problems.length - MOST_LISTED })] : []),
      ]);
  };

  const take: Intake['take'] = (incoming, done) => {
    if ('sheets' in incoming) return setReview(incoming);
    if (!incoming.isWhole) change(incoming.apply);
    else if (!rearrange((desk) => withOpen(desk, incoming.apply(desk.draft)))) return say('error', [shelfWords.full()]);
    report(done, incoming.problems.length > 0 ? incoming.problems : faultyNames(currentDesk().draft));
  };
  const addPhotos = async (files: readonly File[], card?: number): Promise<void> => {
    if (files.length > MOST_PHOTOS) return say('error', [photoWords.tooMany({ most: MOST_PHOTOS })]);
    const photos: NamedPhoto[] = [];
    const problems: Message[] = [];
    // One at a time, since each takes some 50 MB while it is open.
    for (const [index, file] of files.entries()) {
      if (files.length > 1) say('info', [photoWords.reading({ number: index + 1, count: files.length })]);
      const opened = await openPhoto(file);
      if (opened.ok)
        photos.push({ name: file.name, picture: pictureOf({ file, photo: opened.value, crop: FIRST_CROP }) });
      else problems.push(photoWords.notUsed({ file: file.name, reason: reasonOf(opened.refusal) }));
    }
    const [first] = photos;
    if (!first) return say('error', problems.slice(0, MOST_LISTED));
    const before = currentDesk().draft;
    const placed =
      card !== undefined && files.length === 1
        ? { draft: withPhoto(before, card, first.picture), matched: 1 }
        : withPhotos(before, photos);
    change(() => placed.draft);
    const [count, spare] = [placed.matched, photos.length - placed.matched];
    report(
      sentences(
        count > 0 ? photoWords.placed({ count }) : null,
        spare > 0 ? photoWords.waiting({ count: spare }) : null,
      ),
      problems,
    );
  };
  const open: Intake['open'] = async (files, card) => {
    const photos = files.filter(isPhoto);
    // A folder of photos holds hidden files too.
    const file = files.find((each) => !isPhoto(each) && !/^(\.|thumbs\.db$|desktop\.ini$)/i.test(each.name));
    // Photos come first, so that the people in them are ticked in a long list.
    if (photos.length > 0) await addPhotos(photos, card);
    if (!file) return;
    const opened = await importFile(file);
    if (opened.ok) take(opened.value, editorWords.opened({ file: file.name }));
    else say('error', [editorWords.notOpened({ file: file.name }), reasonOf(opened.refusal)]);
  };
  const endReview: Intake['endReview'] = (chosen) => {
    setReview(null);
    if (chosen) take(chosen, editorWords.listed());
  };
  return { news: told?.about === draft ? told : null, dismiss: () => setTold(null), review, endReview, take, open };
}
