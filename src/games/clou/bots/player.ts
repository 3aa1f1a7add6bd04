import { type Place, roomOf } from '../../../board/board.js';
import type { Bot, BotSeat, Decision } from '../../../bots/bot.js';
import { favouriteRoom, type Liking, likingOf } from '../../../bots/characters.js';
import { best, offered } from '../../../bots/choose.js';
import { destinationOf, type Routes, routesOf, walksAmong } from '../../../bots/routes.js';
import { at } from '../../../core/lists.js';
import { deckOf } from '../../../edition/edition.js';
import { cardsOf } from '../../../solver/notes.js';
import { packsOf } from '../../../solver/puzzle.js';
import type { Option, SeatMove, SeenEvent } from '../../registries/types.js';
import type { ClouView, Triple } from '../rules/types.js';
import { type Cards, Casebook, cardsFrom } from './casebook.js';
import type { Detective, DetectiveMaker, Scene, Summons } from './detective.js';
import { placeOf, roomsWithin, sceneOf } from './scene.js';
import type { Wayfinder, WayfinderMaker } from './wayfinding.js';

/** Whoever takes a passage gives up about such a throw. */
const USUAL_THROW = 7;

/** Seats a detective at a table: it tells it what happens, walks for it, and puts its numbers into words. */
export class ClouPlayer implements Bot {
  private readonly names: readonly string[];
  private readonly routes: Routes;
  private readonly liking: Liking;
  private mind?: { readonly casebook: Casebook; readonly detective: Detective };
  private now?: Pick<Decision, 'options'> & { readonly view: ClouView };
  /** The last throw, and the rooms that the last move could have ended in. */
  private thrown = 0;
  private reach: readonly number[] = [];
  private map?: { readonly key: string; readonly wayfinder: Wayfinder };

  constructor(
    private readonly openGame: BotSeat,
    private readonly makeDetective: DetectiveMaker,
    private readonly makeWayfinder: WayfinderMaker,
    /** What a room that suits its style is worth, on the wayfinder's scale. */
    private readonly whim: number,
  ) {
    this.liking = likingOf(openGame);
    this.names = cardsOf(deckOf(openGame.setup.edition));
    this.routes = routesOf(openGame.setup.edition);
  }

  choose({ view, options, events }: Decision): SeatMove | null {
    if (view.game !== 'clou') return null;
    this.now = { view, options };
    this.mind ??= this.openCase(view);
    const { casebook, detective } = this.mind;
    for (const event of events) this.note(casebook, event);
    const shows = options.filter((option) => option.type === 'show');
    if (shows.length > 0) {
      const card = detective.show(
        view.turn,
        shows.map((show) => this.names.indexOf(show.card)),
      );
      return { by: this.openGame.seat, type: 'show', card: at(this.names, card) };
    }
    const accusation = offered(options, 'accuse') && detective.accusation();
    if (accusation)
      return (
        (accusation.certain ? undefined : this.test(accusation.cards, view, options)) ?? this.accuse(accusation.cards)
      );
    if (this.openGame.setup.rules.noBoard) {
      return offered(options, 'suggest') ? this.suggest(detective.suggest()) : (offered(options, 'end') ?? null);
    }
    const key = `${casebook.revision} ${view.round}`;
    if (this.map?.key !== key && (view.phase === 'start' || view.phase === 'move')) {
      this.map = { key, wayfinder: this.makeWayfinder(this.routes, detective.roomValues()) };
    }
    const move = view.phase === 'suggest' ? offered(options, 'suggest') : this.travel(view, options);
    if (move?.type !== 'suggest') return move ?? offered(options, 'end') ?? null;
    const room = roomOf(placeOf(view, this.openGame.seat)) ?? '';
    return this.suggest(detective.suggest(this.names.indexOf(room), this.summonsesTo(room, view)));
  }

  private openCase(view: ClouView): { casebook: Casebook; detective: Detective } {
    const { setup, seat, random } = this.openGame;
    const { suspects, weapons, rooms } = setup.edition;
    const casebook = new Casebook({
      packs: packsOf(suspects.length, weapons.length, rooms.length),
      sizes: view.seats.map(({ cards }) => cards),
      seat,
      hand: view.hand.map((card) => this.names.indexOf(card)),
      faceUp: view.faceUp.map((card) => this.names.indexOf(card)),
      faceDown: view.faceDown.map(({ room }) => this.names.indexOf(room)),
    });
    const { noBoard, everyoneShows = false, accuseAfterDisproof } = setup.rules;
    const scene = (): Scene => sceneOf(this.openGame, this.names, this.now?.view ?? view, this.now?.options ?? []);
    const favourite = this.names.indexOf(favouriteRoom(this.openGame));
    const likes = (room: number): boolean =>
      this.liking(at(this.names, room), casebook.heard.at(-1)?.cards[2] === room) > 0;
    const assignment = {
      casebook,
      random,
      onBoard: !noBoard,
      everyoneShows,
      accuseAfterDisproof,
      scene,
      favourite,
      ...(noBoard && { likes }),
    };
    return { casebook, detective: this.makeDetective(assignment) };
  }

  private note(casebook: Casebook, event: SeenEvent): void {
    const numbered = (cards: Triple): Cards => cardsFrom((pack) => this.names.indexOf(at(cards, pack)));
    const within = (from: Place, steps: number): number[] =>
      roomsWithin(this.routes, from, steps).map((room) => this.names.indexOf(room));
    if (event.type === 'turn') this.reach = [];
    if (event.type === 'threw') this.thrown = event.dice[0] + event.dice[1];
    if (event.type === 'moved') this.reach = within(event.from, this.thrown);
    if (event.type === 'passage') this.reach = within({ room: event.from }, USUAL_THROW);
    if (event.type === 'suggested') {
      const cards = numbered(event.cards);
      casebook.noteSuggestion(event.seat, cards, event.disprover, [...new Set([cards[2], ...this.reach])]);
    }
    if (event.type === 'askedOn') casebook.noteSequel(event.passed, event.disprover);
    if (event.type === 'looked') {
      const card = event.card === undefined ? undefined : this.names.indexOf(event.card);
      casebook.noteLook(event.seat, this.names.indexOf(event.room), card);
    }
    if (event.type === 'showed' && event.card !== undefined) casebook.noteShown(this.names.indexOf(event.card));
    if (event.type === 'accused' && !event.right) casebook.noteWrongAccusation(event.seat, numbered(event.cards));
  }

  private suggest([suspect, weapon, room]: Cards): SeatMove {
    return {
      by: this.openGame.seat,
      type: 'suggest',
      suspect: at(this.names, suspect),
      weapon: at(this.names, weapon),
      ...(this.openGame.setup.rules.noBoard && { room: at(this.names, room) }),
    };
  }

  private accuse(cards: Cards): SeatMove {
    const name = (pack: number): string => at(this.names, at(cards, pack));
    return { by: this.openGame.seat, type: 'accuse', suspect: name(0), weapon: name(1), room: name(2) };
  }

  /** A step towards suggesting a guess this turn, which wins as surely as accusing if it is right, and risks nothing. */
  private test(guess: Cards, view: ClouView, options: readonly Option[]): SeatMove | undefined {
    const room = at(this.names, guess[2]);
    const here = roomOf(placeOf(view, this.openGame.seat));
    if ((here === room || this.openGame.setup.rules.noBoard) && offered(options, 'suggest')) return this.suggest(guess);
    const passage = here !== null && this.routes.passage(here) === room ? offered(options, 'passage') : undefined;
    return (
      passage ?? offered(options, 'roll') ?? walksAmong(options).find((walk) => 'room' in walk && walk.room === room)
    );
  }

  private travel(view: ClouView, options: readonly Option[]): Exclude<Option, { type: 'accuse' }> | undefined {
    const from = placeOf(view, this.openGame.seat);
    const wayfinder = this.map?.wayfinder;
    if (!wayfinder || from === null) return undefined;
    const here = roomOf(from) ?? '';
    const walks = walksAmong(options);
    const worth = (place: Place): number => wayfinder.arriving(place) + this.whim * this.appeal(place, view);
    if (walks.length > 0) return best(walks, (walk) => worth(destinationOf(walk)), this.openGame.random);
    const [stay, passage, roll] = [offered(options, 'suggest'), offered(options, 'passage'), offered(options, 'roll')];
    const byPassage = passage
      ? wayfinder.arriving({ room: this.routes.passage(here) ?? here })
      : Number.NEGATIVE_INFINITY;
    const byDice = roll ? wayfinder.rolling(from) : Number.NEGATIVE_INFINITY;
    if (stay && wayfinder.staying(here) >= Math.max(byPassage, byDice)) return stay;
    return byPassage >= byDice ? (passage ?? roll) : roll;
  }

  private appeal(place: Place, view: ClouView): number {
    const room = roomOf(place);
    if (room === null) return 0;
    return this.liking(
      room,
      view.seats.some((_, seat) => roomOf(placeOf(view, seat)) === room),
    );
  }

  private summonsesTo(room: string, view: ClouView): Summons[] {
    const { routes, openGame } = this;
    const turnsFrom = (place: Place, goal: string): number =>
      Math.min(routes.turns(place, goal), routes.board.terrain.length);
    return view.seats.flatMap(({ piece, out }, seat) => {
      const place = placeOf(view, seat);
      if (seat === openGame.seat || out || place === null || roomOf(place) === room) return [];
      const after = (goal: string): number =>
        goal === room && openGame.setup.rules.suggestWhenSummoned ? 1 : turnsFrom({ room }, goal);
      const delays = routes.board.rooms.map((goal) => after(goal) - turnsFrom(place, goal));
      return [{ seat, suspect: this.names.indexOf(piece), delays }];
    });
  }
}
