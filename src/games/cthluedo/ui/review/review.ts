import { sentences } from '../../../../i18n/message.js';
import type { GameReview } from '../../../../web/features/review/game-review.js';
import { tellEvent } from '../../rules/wording.js';
import { Cards } from './Cards.js';
import { HuntStory } from './HuntStory.js';
import { huntStoryWords } from './words.js';

export default {
  timeAfter: (position) => huntStoryWords.round({ round: Math.max(1, position.view('public').round) }),
  ending: ({ setup, told }) => sentences(...told.map(({ event }) => event.type === 'ended' && tellEvent(setup, event))),
  loadRedeal: async () => (await import('../../analysis/review/redeal.js')).redeal,
  Cards,
  Story: HuntStory,
} satisfies GameReview;
