import type { Viewer } from '../core/game.js';
import { type Outcome, refuse } from '../core/refusal.js';
import { nameOf } from '../engine/layout.js';
import { describeEvent } from '../games/registries/wording.js';
import { english } from '../i18n/format.js';
import { list } from '../i18n/message.js';
import { allOptions, type Position } from '../record/position.js';
import { MAX_RECORD_BYTES, type PartialRecord, readPartialRecord } from '../record/read-record.js';
import { replay } from '../record/record.js';
import { eventsFor, snapshotFor } from '../record/snapshot.js';
import { readText } from './files.js';
import { drained, print, printJson, reportRefusal } from './output.js';

interface ReplayOptions {
  readonly seat?: Viewer;
  readonly json?: boolean;
}

async function openRecord(file: string, viewer: Viewer | undefined): Promise<Outcome<PartialRecord>> {
  const text = await readText(file, MAX_RECORD_BYTES);
  const read = text.ok ? readPartialRecord(text.value) : text;
  if (!read.ok) return read;
  const seats = read.value.record.seats.length;
  if (typeof viewer !== 'number' || viewer < seats) return read;
  return refuse('malformed', `There is no seat ${viewer}: this game has seats 0 to ${seats - 1}.`);
}

function printLine(file: string, position: Position, viewer: Viewer | undefined): void {
  if (viewer === undefined) printJson({ file, options: allOptions(position), result: position.result });
  else printJson({ file, ...snapshotFor(position, viewer) });
}

function narrate(position: Position, viewer: Viewer | undefined): void {
  const events = viewer === undefined ? position.told.map((told) => told.event) : eventsFor(position, viewer);
  for (const event of events) {
    const sentence = describeEvent(position.setup, event, viewer ?? 'public');
    if (event.type === 'turn') print(`\n      Round ${event.round}. ${sentence}`);
    else if (sentence !== null) print(`${String(position.seen).padStart(4)}  ${sentence}`);
  }
}

export async function replayFile(file: string, { seat: viewer, json }: ReplayOptions): Promise<void> {
  const read = await openRecord(file, viewer);
  if (!read.ok) return reportRefusal(read.refusal, file);
  const { record, fault } = read.value;
  const players = record.seats.map(({ name, piece }) => `${name} as ${piece}`);
  if (!json) print(`${file}: ${record.edition.title}, with ${english(list(players))}\n`);
  let last: Position | undefined;
  for (const next of replay(record)) {
    if (!next.ok) return reportRefusal(next.refusal, file);
    last = next.value;
    if (json) printLine(file, last, viewer);
    else narrate(last, viewer);
    await drained();
  }
  if (fault) return reportRefusal(fault, file);
  if (json || last?.result) return;
  const waiting = english(list(last?.waiting().map((seat) => nameOf(record, seat)) ?? []));
  print(`\nThe record stops before the end${waiting && `, waiting for ${waiting}`}.\n`);
}
