/** A player's place at the table, counted clockwise from 0. */
export type Seat = number;

/** Whose eyes: a seat's, or an onlooker's. */
export type Viewer = Seat | 'public';

/** An event with its audience. Those outside the audience learn `others` instead, or nothing. */
export interface Told<Event> {
  readonly audience: 'all' | readonly Seat[];
  readonly event: Event;
  readonly others?: Event;
}

export function tellAll<Event>(event: Event): Told<Event> {
  return { audience: 'all', event };
}

export function tellOnly<Event>(audience: readonly Seat[], event: Event, others?: Event): Told<Event> {
  return others === undefined ? { audience, event } : { audience, event, others };
}

export function heardBy<Event>(told: Told<Event>, viewer: Viewer): Event | undefined {
  const included = told.audience === 'all' || (viewer !== 'public' && told.audience.includes(viewer));
  return included ? told.event : told.others;
}
