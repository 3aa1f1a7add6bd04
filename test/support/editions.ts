import type { Outcome } from '../../src/core/refusal.js';

export const SMALL_BOARD = 'AA...BB\nAAa.bBB\n...*...\nCCc.dDD\nCC...DD\n';

export const NAMES_ALONE = {
  format: 1,
  game: 'clou',
  title: 'Murder at Accounts',
  suspects: ['Priya', 'Old Tom', 'Wen'],
  weapons: ['Stapler', 'Cold Coffee', 'Lanyard'],
  rooms: ['Lobby', 'Kitchen', 'Archive', 'Roof'],
};

/** One red pixel. */
export const TINY_PNG = Buffer.from(
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAIAAACQd1PeAAAADElEQVR4nGP4z8AAAAMBAQDJ/pLvAAAAAElFTkSuQmCC',
  'base64',
);
export const TINY_PICTURE = `data:image/png;base64,${TINY_PNG.toString('base64')}`;

/** A refusal's lines; none if the input was accepted. */
export function complaints(outcome: Outcome<unknown>) {
  return outcome.ok ? [] : outcome.refusal.message.split('\n');
}
