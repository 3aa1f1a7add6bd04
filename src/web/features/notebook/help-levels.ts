import { HELP_LEVELS, type HelpLevel } from '../../../protocol/table.js';

export function isHelpLevel(value: unknown): value is HelpLevel {
  return HELP_LEVELS.some((level) => level === value);
}

export function reaches(level: HelpLevel, least: HelpLevel): boolean {
  return HELP_LEVELS.indexOf(level) >= HELP_LEVELS.indexOf(least);
}

/** A player may take less help than is allowed, never more. */
export function levelInForce(allowed: HelpLevel, chosen: HelpLevel | null): HelpLevel {
  return chosen !== null && reaches(allowed, chosen) ? chosen : allowed;
}
