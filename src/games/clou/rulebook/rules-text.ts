export const CLOU_HOUSE_RULES = {
  accuseAfterDisproof: {
    name: 'Accuse after a shown card',
    text: 'After you are shown a card, you may still accuse before your turn ends.',
  },
  suggestWhenSummoned: {
    name: 'Suggest when summoned',
    text: "If another player's suggestion has moved your piece since your last turn, you may suggest in that room instead of moving.",
  },
} as const;
