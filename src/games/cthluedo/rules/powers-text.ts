import type { Power } from './types.js';

export interface PowerText {
  /** What it does, short enough for a card. */
  readonly effect: string;
  /** When it can be played. */
  readonly when: string;
}

export const POWER_TEXT: Readonly<Record<Power, PowerText>> = {
  'Not Dead': {
    effect: 'Rise again in the centre, with no Weapon.',
    when: 'While you are dead. It is too late against a winning sacrifice.',
  },
  'Fold Space': {
    effect: 'Step straight into any other location.',
    when: 'At any moment, even to escape a blow.',
  },
  'Uncanny Summons': {
    effect: 'Send another living cultist to any location that they are not in.',
    when: 'At any moment.',
  },
  'Weird Sight': {
    effect: "Peek at a living rival's Who, How, Where, Weapon or Power.",
    when: 'At any moment. Everyone learns which card you chose, but not what it says.',
  },
  'Mental Exchange': {
    effect: 'Trade bodies with a living rival. Each body keeps its place, Weapon and Power; you keep your task.',
    when: 'At any moment, even if it makes you your own quarry.',
  },
  'Occult Theft': {
    effect: "Steal a living rival's Weapon. Any that you held joins your location's pile.",
    when: 'When a rival is armed. If you are too, only from inside a location.',
  },
  'Indomitable Will': {
    effect: 'Cancel the Power just announced. Both cards are spent.',
    when: 'Only in answer to another Power.',
  },
  'Astral Misalignment': {
    effect: 'Trade Where cards with a living rival, unseen. Then each looks at the new one.',
    when: 'At any moment.',
  },
};
