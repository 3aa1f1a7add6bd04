import { type CardWords, hasKey } from '../../../art/card-words.js';
import { defineWords } from '../../../i18n/catalogue.js';

/** The lines of editions/cthluedo.yaml. Most are jokes, so a new joke is better than a faithful translation. */
export const cthluedoFlavourWords = defineWords('cthluedoFlavour', {
  missWaite: 'Not quite herself today. Nor yesterday.',
  oldWhateley: 'Ask after the grandchildren. Do not ask to meet them.',
  captainMarsh: 'Married well, and a long way down.',
  doctorWest: 'Has never lost a patient for long.',
  mrPickman: 'Paints only from life, loosely speaking.',
  mrsMason: 'Knows all the angles.',
  masterCurwen: 'The very image of his own ancestor.',
  brotherBowen: 'Preaches best with the lights out.',
  brownJenkin: 'Such dear little hands.',
  shiningTrapezohedron: 'Keep in a cool, well-lit place.',
  unusuallyLargePenguin: 'Six feet tall, and in no mood.',
  essentialSalts: 'May contain traces of uncle.',
  trustyRevolver: 'Works on almost nothing, but it works on people.',
  amputationKnife: 'For taking a little off the top.',
  greenishSoapstone: 'Older than mankind, and nicely heavy.',
  brainCylinder: 'See the universe. Travel light.',
  artistsStudio: 'The model is resting in the cellar.',
  universityLibrary: 'Silence, please. The books are listening.',
  blastedHeath: 'The colour is hard to describe.',
  frozenPlateau: 'Those are not mountains.',
  oldBarn: 'Enlarged twice, from the inside.',
  loftyGarret: 'Quiet tenant wanted. No corner is square.',
  churchTower: 'The pigeons go the long way round.',
  anatomicalLaboratory: 'Fresh deliveries nightly.',
});

/** Who each one is. It is shown under their name. */
export const cthluedoStoryWords = defineWords('cthluedoStory', {
  missWaite: 'The brightest girl at her college, with the handwriting of her late father.',
  oldWhateley: 'Buys more cattle every month, yet his herd never grows.',
  captainMarsh: 'Brought home gold, good fishing and a bride whom nobody has met.',
  doctorWest: 'Was asked to leave the medical school after a specimen complained.',
  mrPickman: 'No gallery will hang his pictures, and no cab will go down his street.',
  mrsMason: 'Left a locked cell in 1692 by way of the corner, and still rents the same attic.',
  masterCurwen: 'Has looked about fifty for two centuries, and puts it down to salt.',
  brotherBowen: 'Came back from a dig with a small box, and a congregation soon followed.',
});

/** Why each wants another cultist dead. */
export const cthluedoMotiveWords = defineWords('cthluedoMotive', {
  missWaite: 'This body is wearing out, and one of the others looks about her size.',
  oldWhateley: 'Something upstairs has tired of beef.',
  captainMarsh: 'His in-laws are owed one guest a year, and the tide is coming in.',
  doctorWest: 'The serum is sure to work this time, if only the subject is fresh enough.',
  mrPickman: 'His models sit for nothing, but they do expect dinner.',
  mrsMason: 'Her book lacks one last signature, and she is out of red ink.',
  masterCurwen: 'The others know a great deal, and the dead are so much easier to question.',
  brotherBowen: 'He promised the thing in the steeple that it could have someone to play with.',
});

export const CARD_WORDS: CardWords = {
  flavour: (key) => (hasKey(cthluedoFlavourWords, key) ? cthluedoFlavourWords[key]() : undefined),
  story: (key) =>
    hasKey(cthluedoStoryWords, key)
      ? { story: cthluedoStoryWords[key](), motive: cthluedoMotiveWords[key]() }
      : undefined,
};
