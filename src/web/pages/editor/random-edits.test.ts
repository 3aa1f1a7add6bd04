import fc from 'fast-check';
import { expect, test } from 'vitest';
import { NAMES_ALONE, SMALL_BOARD, TINY_PNG } from '../../../../test/support/editions.js';
import { fuzzRuns } from '../../../../test/support/fuzz.js';
import { orThrow } from '../../../core/refusal.js';
import { PACKS } from '../../../edition/limits.js';
import { writeEdition } from '../../../edition/write.js';
import { checkDraft } from './check-draft.js';
import { type Draft, EMPTY_DRAFT, readDraft, withArt } from './draft.js';
import { sparePhotos, withPhoto } from './draft-photos.js';
import { historyOf, recorded, redone, undone } from './history.js';
import { draftOf, importFile } from './import.js';
import { retype } from './retype.js';

const photo = (mark: string) =>
  `data:image/png;base64,${Buffer.concat([TINY_PNG, Buffer.from(mark)]).toString('base64')}`;
const dressed = (name: string) => ({ name, icon: 'cat', colour: '#a33', text: `About ${name}`, picture: photo(name) });
const START = {
  ...NAMES_ALONE,
  victim: 'No',
  ...Object.fromEntries(PACKS.map((pack) => [pack, NAMES_ALONE[pack].map(dressed)])),
  passages: [['Lobby', 'Roof']],
  board: SMALL_BOARD,
};

/** What the author believes that they have: cards, and rooms that know their letter on the first board. */
function newModel() {
  const lists = PACKS.map((pack) => [pack, NAMES_ALONE[pack].map((name, at) => ({ card: dressed(name), at }))]);
  return Object.fromEntries(lists);
}

function expected(model) {
  const placeOf = (at: number) => model.rooms.findIndex((room) => room.at === at);
  return {
    title: START.title,
    victim: 'No',
    ...Object.fromEntries(PACKS.map((pack) => [pack, model[pack].map(({ card }) => card)])),
    passages: [[0, 3].map((at) => model.rooms[placeOf(at)].card.name)],
    board: SMALL_BOARD.replace(
      /[a-d]/gi,
      (letter) => (letter < 'a' ? 'ABCD' : 'abcd')[placeOf('abcd'.indexOf(letter.toLowerCase()))],
    ),
  };
}

/** Each changes the model, and does to the draft what the page would. `fresh` is a word that has not been used. */
const EDITS = {
  rename({ list, at, fresh, put }) {
    list[at].card.name = fresh;
    return put('typed');
  },
  rubOutAndRename({ list, at, fresh, put }) {
    list[at].card.name = '';
    const blank = put('typed');
    list[at].card.name = fresh;
    return put('typed', blank);
  },
  pasteAllRenamed({ list, fresh, put }) {
    for (const { card } of list) card.name = `${fresh} ${card.name}`;
    list.reverse();
    return put('pasted');
  },
  move({ list, at, put }) {
    const [entry] = list.splice(at, 1);
    const cut = put('typed');
    list.unshift(entry);
    return put('typed', cut);
  },
  clearAndPaste({ draft, pack, list, put }) {
    list.reverse();
    return put('pasted', retype(draft, pack, ''));
  },
  replaceOne({ list, at, fresh, put }) {
    list[at].card = { name: fresh };
    return put('pasted');
  },
  add({ draft, pack, list, at, fresh, put }) {
    if (pack === 'rooms') return draft;
    list.splice(at, 0, { card: { name: fresh } });
    return put('pasted');
  },
  emblem({ draft, pack, list, at }) {
    list[at].card.icon = 'owl';
    return withArt(draft, pack, draft[pack][at].id, { icon: 'owl' });
  },
  photo({ draft, pack, list, at, fresh }) {
    list[at].card.picture = photo(fresh);
    return withPhoto(draft, draft[pack][at].id, photo(fresh));
  },
  reload: ({ draft }) => readDraft(JSON.parse(JSON.stringify(draft))),
};

const picturesIn = (draft: Draft) =>
  [...PACKS.flatMap((pack) => draft[pack]), ...sparePhotos(draft)].flatMap(({ picture }) => picture ?? []);

test('whatever random edits leave alone survives them, a download and an upload; and they can be undone and redone', async () => {
  const step = fc.tuple(fc.constantFrom(...Object.keys(EDITS)), fc.constantFrom(...PACKS), fc.nat());
  await fc.assert(
    fc.asyncProperty(fc.array(step, { maxLength: 9, size: 'max' }), async (steps) => {
      const model = newModel();
      const first = draftOf(START);
      let history = historyOf(first);
      for (const [index, [edit, pack, number]] of steps.entries()) {
        const [draft, list] = [history.present, model[pack]];
        const put = (how, from = draft) => retype(from, pack, list.map(({ card }) => card.name).join('\n'), how);
        const fresh = `${'BCDFGHJKM'[index]}ix`;
        history = recorded(history, EDITS[edit]({ draft, pack, list, at: number % list.length, fresh, put }));
        expect(picturesIn(history.present)).toEqual(expect.arrayContaining(picturesIn(draft)));
      }
      const { data, edition } = checkDraft(history.present);
      expect(data).toEqual({ format: 1, game: 'clou', ...expected(model) });
      const opened = orThrow(await importFile(new Blob([writeEdition(edition)])));
      expect(checkDraft(opened.apply(EMPTY_DRAFT)).edition).toEqual(edition);
      const back = steps.reduce(undone, history);
      expect(back.present).toBe(first);
      expect(steps.reduce(redone, back).present).toBe(history.present);
    }),
    fuzzRuns(60),
  );
});
