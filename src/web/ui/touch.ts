/** A finger that stays longer is dragging or holding, not tapping. */
const LONGEST_TAP_MS = 300;

/** What waits for the tap in progress, if there is one. */
let waiting: Set<() => void> | null = null;
let timer: ReturnType<typeof setTimeout> | undefined;

function release(): void {
  const jobs = waiting ?? [];
  waiting = null;
  for (const job of jobs) job();
}

function releaseIn(milliseconds: number): void {
  clearTimeout(timer);
  timer = setTimeout(release, milliseconds);
}

/** A tap lasts from the finger's landing until the frame that answers it is shown. */
export function watchTaps(): void {
  const begin = ({ pointerType }: PointerEvent): void => {
    if (pointerType !== 'touch') return;
    waiting ??= new Set();
    releaseIn(LONGEST_TAP_MS);
  };
  // Two frames, since a busy page holds back the showing of one that it has already painted.
  const end = (): void => void (waiting && requestAnimationFrame(() => requestAnimationFrame(() => releaseIn(0))));
  addEventListener('pointerdown', begin, true);
  addEventListener('pointercancel', end, true);
  addEventListener('click', end, true);
}

export function isTapping(): boolean {
  return waiting !== null;
}

/** At once, unless that would delay the answer to a tap, or move something from under the finger. */
export function afterTap(job: () => void): void {
  if (waiting) waiting.add(job);
  else job();
}

/** Out of sight is the whole answer to a tap that closes something, and costs far less than taking it down. */
export function dismiss(element: HTMLElement | null, close: () => void): void {
  element?.style.setProperty('opacity', '0');
  afterTap(() => {
    element?.style.removeProperty('opacity');
    close();
  });
}
