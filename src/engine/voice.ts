import type { Place } from '../board/board.js';
import { english } from '../i18n/format.js';
import { tellPlace } from './wording.js';

export function describePlace(place: Place | null): string {
  return english(tellPlace(place));
}
