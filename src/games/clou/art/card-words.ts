import { type CardWords, hasKey } from '../../../art/card-words.js';
import { defineWords } from '../../../i18n/catalogue.js';

/** The lines of editions/clou.yaml. Most are jokes, so a new joke is better than a faithful translation. */
export const clouFlavourWords = defineWords('clouFlavour', {
  ottoIris: 'Director of photography. Dreads being exposed.',
  halFApple: 'Key grip. Everybody walks all over him.',
  dollyZoom: 'Camera operator. Gets closer while backing away.',
  mikeNShott: 'Boom operator. Always just above suspicion.',
  annaMorphic: 'Director. Known to stretch the truth.',
  barneyDawes: 'Gaffer. Prefers to keep you in the dark.',
  connieNewity: 'Script supervisor. Her story never changes.',
  cliffHanger: 'Stunt double. Used to taking the fall.',
  fayTublack: 'Editor. Can make anyone disappear.',
  izzyRolling: 'First assistant. Wanted quiet on set, and got it.',
  sandyBaggs: 'Runner. Knows what to do with a dead weight.',
  artiePartment: 'Set designer. It is all a front.',
  tillyPrompter: 'The talent. Reads her alibi beautifully.',
  rexFocus: 'Focus puller. Says that it was all a blur.',
  theClap: 'Scene one, take one life.',
  shotgunMic: 'Picks off a whisper at twenty feet.',
  theStinger: 'Fifty feet of cable. It was live.',
  theFinalCut: "It was in somebody's contract.",
  headShot: 'Eight by ten, at point-blank range.',
  theRedhead: 'Eight hundred watts and a short fuse.',
  greenRoom: 'Where the talent kills time.',
  cuttingRoom: 'Mind what is on the floor.',
  studioA: 'They did say that there would be a shooting.',
  deadRoom: 'Soundproof. How convenient.',
  kitchenA: 'Hold the Mayonnaise.',
  propCage: 'One of these knives is not rubber.',
  virtualOffices: 'Everyone was here, and no one was.',
  wardrobe: 'Skeletons are on the second rail.',
});

/** Who each one is. It is shown under their name. */
export const clouStoryWords = defineWords('clouStory', {
  ottoIris: 'Has lit forty pictures, and spent the prize money from each on the next lens.',
  halFApple: 'Carried the whole studio on his back for twenty years, some of it up stairs.',
  dollyZoom: 'Came for a week of work experience, and has not let go of the camera since.',
  mikeNShott: 'Hears every whisper on the set, and has never been asked what he thinks.',
  annaMorphic: 'Made one masterpiece at twenty-five, and has been furious ever since.',
  barneyDawes: 'Wired the building himself, and is the only one who knows which switches are safe.',
  connieNewity: 'Can tell you how full your glass was in any scene of the last nine years.',
  cliffHanger: 'Has broken thirty-one bones, and remembers each of them fondly.',
  fayTublack: 'Lives in the dark among the offcuts, and was last seen outdoors in spring.',
  izzyRolling: 'Runs the day to the minute, and can be heard from the car park.',
  sandyBaggs: 'The first to arrive and the last to leave. Nobody has learnt her name yet.',
  artiePartment: 'Once built Venice out of egg boxes, and says that his was the better one.',
  tillyPrompter: 'Adored by millions, and has never learnt a line in her life.',
  rexFocus: 'Can judge any distance to the inch, provided that he has his glasses on.',
});

/** Why each might have killed the Colonel. */
export const clouMotiveWords = defineWords('clouMotive', {
  ottoIris: 'The Colonel had found out that Otto has been colour-blind all along.',
  halFApple: 'The Colonel stood on him for every close-up, and never once wiped his feet.',
  dollyZoom: 'She left it running one night, and the Colonel wanted that reel burnt.',
  mikeNShott: 'He overheard the Colonel ordering a microphone stand to replace him.',
  annaMorphic: 'The Colonel gave her tragedy a happy ending, and a talking dog.',
  barneyDawes: 'The Colonel had begun to ask where all the copper cable went.',
  connieNewity: 'She noticed that the Colonel told a different war story every time.',
  cliffHanger: 'The Colonel saved money by ordering a smaller crash mat.',
  fayTublack: 'The Colonel asked for one more tiny change, for the ninetieth time.',
  izzyRolling: 'The Colonel took a telephone call in the middle of the only good take.',
  sandyBaggs: 'After three years, the Colonel was still paying her in experience.',
  artiePartment: 'The Colonel meant to pulp his sets and hang up a green sheet.',
  tillyPrompter: "She saw next week's script, in which the Colonel had cast her as the grandmother.",
  rexFocus: 'The Colonel had booked him an eye test for Monday.',
});

export const CARD_WORDS: CardWords = {
  flavour: (key) => (hasKey(clouFlavourWords, key) ? clouFlavourWords[key]() : undefined),
  story: (key) =>
    hasKey(clouStoryWords, key) ? { story: clouStoryWords[key](), motive: clouMotiveWords[key]() } : undefined,
};
