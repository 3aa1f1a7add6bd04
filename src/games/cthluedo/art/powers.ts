import type { Card } from '../../../edition/edition.js';
import type { Power } from '../rules/types.js';

const POWER_ART: Readonly<Record<Power, Pick<Card, 'icon' | 'colour'>>> = {
  'Not Dead': { icon: 'raise-zombie', colour: '#4f7d46' },
  'Fold Space': { icon: 'vortex', colour: '#4a55a8' },
  'Uncanny Summons': { icon: 'ringing-bell', colour: '#a8672c' },
  'Weird Sight': { icon: 'all-seeing-eye', colour: '#2b8a8a' },
  'Mental Exchange': { icon: 'body-swapping', colour: '#96468c' },
  'Occult Theft': { icon: 'skeletal-hand', colour: '#9c2f2f' },
  'Indomitable Will': { icon: 'eye-shield', colour: '#5a6b80' },
  'Astral Misalignment': { icon: 'orbital', colour: '#68459e' },
};

/** A Power as a card like any other, with its effect in place of a line of flavour. */
export function powerCard(power: Power, text?: string): Card {
  return { name: power, ...POWER_ART[power], text };
}
