// Every word that a host can refuse with. Most visits meet no refusal, and never fetch them.
import.meta.glob(
  [
    '../../{protocol,record,engine,edition,board,formats,adapters}/**/*words.ts',
    '../../games/*/rules/**/*words.ts',
    '!**/rulebook-words.ts',
  ],
  { eager: true },
);

export {};
