// A small Clou bot. Try it: foulplay simulate clou --bots examples/clou-bot.mjs,easy,easy --games 100

/** @type {import('foulplay').BotMaker} */
export default function sitDown({ setup, seat, random }) {
  const { suspects, weapons, rooms } = setup.edition;
  const seen = new Set();
  const any = (items) => items[random(items.length)];
  const unseen = (pack) => pack.map((card) => card.name).filter((name) => !seen.has(name));

  return {
    choose({ view, options, events }) {
      for (const card of view.hand) seen.add(card);
      for (const event of events) if (event.type === 'showed' && event.card) seen.add(event.card);
      const offered = (type) => options.find((option) => option.type === type);

      // Nobody could disprove its suggestion, and it holds none of the cards: they are the solution.
      if (view.phase === 'accuse' && view.suggestion.disprover === null) {
        const [suspect, weapon, room] = view.suggestion.cards;
        if (!seen.has(room)) return { by: seat, type: 'accuse', suspect, weapon, room };
      }
      if (offered('suggest')) {
        return { by: seat, type: 'suggest', suspect: any(unseen(suspects)), weapon: any(unseen(weapons)) };
      }
      const entries = options.filter((option) => option.room);
      const fresh = entries.filter((option) => unseen(rooms).includes(option.room));
      const rest = options.filter((option) => option.type !== 'accuse');
      return any([fresh, entries, rest].find((moves) => moves.length > 0));
    },
  };
}
