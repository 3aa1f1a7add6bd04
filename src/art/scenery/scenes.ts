import { at } from '../../core/lists.js';
import type { Card } from '../../edition/edition.js';
import * as centrepiece from './centrepieces.js';
import * as fitting from './fittings.js';
import * as floor from './floors.js';
import type { Part } from './parts.js';

export interface Scene {
  readonly floor: floor.Floor;
  readonly centrepiece: readonly Part[];
  /** Set along the walls in this order, as far as they fit. */
  readonly fittings: readonly fitting.Fitting[];
}

function scene(ground: floor.Floor, middle: readonly Part[], ...fittings: fitting.Fitting[]): Scene {
  return { floor: ground, centrepiece: middle, fittings };
}

const { BARREL, BED, BOOKS, CABINET, CANDLES, CANVASES, CRAGS, CRATE, DEAD_TREE, DESK, FOAM, HAY, HOB, JARS } = fitting;
const { PEW, PLANT, RAIL, REELS, ROCKS, SINK, SOFA, SPEAKER, STUDIO_LIGHT, VANITY, WINDOW } = fitting;

export const LOUNGE = scene(floor.carpet, centrepiece.COFFEE_TABLE, SOFA, PLANT, VANITY, SPEAKER, SOFA);
export const OFFICE = scene(floor.carpet, centrepiece.MEETING_TABLE, DESK, CABINET, DESK, PLANT, BOOKS);
const KITCHEN = scene(floor.chequer, centrepiece.DINING_TABLE, HOB, SINK, PLANT, JARS);
export const STORE = scene(floor.planks, centrepiece.CRATE_PILE, CRATE, BOOKS, BARREL, JARS, CRATE);
export const LIBRARY = scene(floor.parquet, centrepiece.READING_TABLE, BOOKS, BOOKS, CANDLES);
export const PARLOUR = scene(floor.parquet, centrepiece.PIANO, SOFA, WINDOW, BOOKS, PLANT);
export const HALL = scene(floor.flagstones, centrepiece.DINING_TABLE, PEW, CANDLES, WINDOW, BARREL);
export const GARRET = scene(floor.planks, centrepiece.SIGIL, BED, WINDOW, BOOKS, CANDLES, CRATE);

/** The first whose words are in a room's name, or else in its emblem's, furnishes it. */
const SCENES: readonly (readonly [string, Scene])[] = [
  ['sofa armchair lounge lobby reception living staff', LOUNGE],
  ['spool cutting edit', scene(floor.planks, centrepiece.EDITING_BENCH, REELS, CABINET, DESK)],
  [
    'projector camera stage theater theatre cinema',
    scene(floor.concrete, centrepiece.CAMERA_TRACK, STUDIO_LIGHT, CRATE, STUDIO_LIGHT, REELS),
  ],
  ['microphone speaker sound', scene(floor.parquet, centrepiece.PIANO, FOAM, FOAM, SPEAKER)],
  ['piano music ballroom', PARLOUR],
  ['stove kitchen cooking fridge canteen cafe dining coffee meal fork', KITCHEN],
  ['crate box store cellar garage car gym basement shed warehouse cupboard barrel', STORE],
  ['laptop desk office meeting boardroom server classroom computer', OFFICE],
  [
    'hanger wardrobe cloakroom laundry dress',
    scene(floor.parquet, centrepiece.TAILORS_TABLE, RAIL, VANITY, RAIL, CRATE),
  ],
  ['easel palette art gallery', scene(floor.planks, centrepiece.EASEL, CANVASES, WINDOW, JARS, CANDLES)],
  ['book bookshelf library archive study', LIBRARY],
  ['wood heath graveyard tombstone swamp', scene(floor.turf, centrepiece.WELL, DEAD_TREE, ROCKS, DEAD_TREE)],
  ['garden yard tree forest playground greenhouse', scene(floor.turf, centrepiece.WELL, PLANT, PEW, PLANT, ROCKS)],
  ['mountains ice frozen snow', scene(floor.snow, centrepiece.RUIN, CRAGS, CRAGS, ROCKS)],
  ['barn stable farm', scene(floor.planks, centrepiece.CART, HAY, BARREL, HAY, CRATE)],
  ['violin garret attic', GARRET],
  ['bed bedroom dormitory', scene(floor.carpet, centrepiece.COFFEE_TABLE, BED, WINDOW, RAIL, VANITY)],
  ['church tower chapel belfry', scene(floor.flagstones, centrepiece.BELL, PEW, CANDLES, WINDOW)],
  ['jar flask lab laboratory microscope', scene(floor.chequer, centrepiece.SLAB, JARS, CANDLES, SINK, BARREL, BOOKS)],
];

function sceneCalled(name: string): Scene | undefined {
  const words = name.toLowerCase().split(/[^a-z]+/);
  return SCENES.find(([keys]) => keys.split(' ').some((key) => words.includes(key)))?.[1];
}

export function sceneOf(room: Card, index: number, anyRoom: readonly Scene[]): Scene {
  return sceneCalled(room.name) ?? sceneCalled(room.icon) ?? at(anyRoom, index % anyRoom.length);
}
