export interface RulesItem {
  /** A few words to set in bold before the text. */
  readonly lead?: string;
  readonly text: string;
  /** The numbered rules that it tells, as refusals cite them. */
  readonly rules?: string;
  /** Ours: the original rulebook is silent or unclear here. */
  readonly ruling?: boolean;
}

export interface RulesSection {
  readonly title: string;
  readonly items: readonly RulesItem[];
  /** It matters only without a computer, so the screen may leave it out. */
  readonly paper?: boolean;
}

export interface RulesText {
  readonly aim: string;
  readonly sections: readonly RulesSection[];
  /** Whose the game is, and which parts are ours. */
  readonly credit: string;
}

export function movingSection(room: 'room' | 'location'): RulesSection {
  return {
    title: 'Moving',
    items: [
      {
        rules: 'M1',
        text: 'Throw two dice and walk that many squares, up, down or sideways, turning as you like. You cannot step on another piece, nor on a square that you have used in this move, the one you started on included.',
      },
      {
        rules: 'M2',
        text: `One step takes you through a door, in or out. A piece in front of a door blocks it both ways. A ${room} holds any number of pieces.`,
      },
      {
        rules: 'M3, M6',
        text: `Entering a ${room} ends your move, with steps to spare or not. Otherwise you must use the whole throw, and stopping on a square ends your turn. Play passes to the left.`,
      },
      { rules: 'M4', ruling: true, text: `You cannot leave a ${room} and come back into it in one move.` },
      {
        rules: 'M5',
        ruling: true,
        text: `You must move on every turn. If you can neither reach a ${room} nor use the whole throw, walk as far as you can. If you have no way to move at all, you stay where you are.`,
      },
    ],
  };
}
