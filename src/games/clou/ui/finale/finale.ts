import { storyOf } from '../../../../art/card-words.js';
import { at } from '../../../../core/lists.js';
import { player } from '../../../../engine/players.js';
import { card } from '../../../../i18n/message.js';
import type { GameFinale } from '../../../../web/features/finale/game-finale.js';
import { findCard } from '../../../../web/features/game/cards.js';
import type { ClouEvent, ClouView } from '../../rules/types.js';
import { clouFinaleWords as words } from './words.js';

const TELLINGS = [words.lured, words.found, words.dark];

const finale: GameFinale<ClouView, ClouEvent> = {
  // A right accusation and a wrong one look and sound alike until all three cards are up.
  momentOf(setup, view, events, result) {
    if (result) {
      const title = result.winner === null ? words.envelope() : words.accusation();
      return view.revealed && { title, sound: 'suspense', faces: view.revealed.solution };
    }
    const accused = events.findLast((event) => event.type === 'accused');
    if (!accused) return null;
    const failure = { stamp: words.wrong(), line: words.out({ who: player(setup, accused.seat) }) };
    return { title: words.accusation(), sound: 'suspense', faces: accused.cards, failure };
  },

  crimeOf({ edition }, { revealed }, { winner }, art) {
    if (!revealed) return null;
    const faces = revealed.solution;
    const cards = { suspect: card(faces[0]), weapon: card(faces[1]), room: card(faces[2]) };
    const { victim, missing } = edition;
    if (missing) return { faces, story: [words.taken({ ...cards, missing: card(missing) }), words.sorry()] };
    const close = winner === null ? words.unsolved() : words.solved();
    if (!victim) return { faces, story: [words.nameless(cards), close] };
    // The cards choose the telling, so that every device has the same one.
    const deed = at(TELLINGS, faces.join('').length % TELLINGS.length)({ ...cards, victim: card(victim) });
    // The motives speak of the Colonel, whom an edition may have replaced.
    const motive = /\bColonel\b/.test(victim) && storyOf(art, findCard(edition, faces[0]).card)?.motive;
    return { faces, story: [deed, motive || close] };
  },
};
export default finale;
