import type { Page } from 'playwright-core';

export const SCREENS = {
  'small phone': { width: 360, height: 600 },
  'short phone': { width: 360, height: 640 },
  phone: { width: 360, height: 740 },
  'small phone on its side': { width: 600, height: 360 },
  'phone on its side': { width: 740, height: 360 },
  tablet: { width: 768, height: 1024 },
  laptop: { width: 1280, height: 800 },
  TV: { width: 1920, height: 1080 },
};

/** Runs in the page. What lies past the end of something that scrolls down can be reached, and is no fault. */
function findFaults() {
  const faults = new Set<string>();
  const root = document.querySelector('[role=dialog]') ?? (document.querySelector('main') as Element);
  const nameOf = (node: Element) =>
    `${node.closest('[data-part]')?.getAttribute('data-part')} "${node.textContent?.slice(0, 30)}"`;
  const lineage = (node: Element | null): Element[] => (node ? [node, ...lineage(node.parentElement)] : []);
  const isShown = (node: Element) =>
    node.checkVisibility({ visibilityProperty: true, opacityProperty: true }) &&
    !node.closest('svg, [inert], [data-part=world], option') &&
    lineage(node).every((box) => getComputedStyle(box).clipPath === 'none');

  /** The part of a box that can be seen now, if any. */
  function inView(node: Element, holders: Element[], { left, right, top, bottom }: Record<string, number>) {
    let scrolls = false;
    for (const holder of holders) {
      const { overflowX, overflowY } = getComputedStyle(holder);
      const isPage = holder === document.documentElement;
      const edge = isPage ? new DOMRect(0, 0, innerWidth, innerHeight) : holder.getBoundingClientRect();
      if ((isPage || overflowX !== 'visible') && (left < edge.left - 1 || right > edge.right + 1))
        faults.add(`cut at the side: ${nameOf(node)}`);
      if (!isPage && overflowY === 'visible') continue;
      scrolls ||= overflowY === 'auto';
      if (!scrolls && (top < edge.top - 1 || bottom > edge.bottom + 1)) faults.add(`cut short: ${nameOf(node)}`);
      [top, bottom] = [Math.max(top, edge.top), Math.min(bottom, edge.bottom)];
    }
    return bottom > top ? [{ node, left, right, top, bottom }] : [];
  }

  const boxes = [root, ...root.querySelectorAll('*')].filter(isShown).flatMap((node) => {
    if (node.scrollWidth > node.clientWidth + 1 && ['auto', 'scroll'].includes(getComputedStyle(node).overflowX))
      faults.add(`scrolls sideways: ${nameOf(node)}`);
    const whole = node.matches('button, label, [data-fitted], [data-part=board], [data-part=faces]');
    const own = whole ? inView(node, lineage(node.parentElement), node.getBoundingClientRect().toJSON()) : [];
    const texts = [...node.childNodes].filter((child) => child instanceof Text && child.data.trim());
    const lines = texts.flatMap((text) => {
      const range = document.createRange();
      range.selectNodeContents(text);
      return [...range.getClientRects()];
    });
    // A word as long as a button is wide has to break somewhere, and a soft hyphen allows it.
    for (const text of node.closest('button, label') ? (texts as Text[]) : []) {
      for (const { 0: word, index } of text.data.matchAll(/[\p{Script=Latin}\u00ad]+/gu)) {
        const range = document.createRange();
        range.setStart(text, index);
        range.setEnd(text, index + word.length);
        const mayBreak = word.length > 16 || word.includes('\u00ad');
        if (!mayBreak && range.getClientRects().length > 1) faults.add(`a broken word: ${nameOf(node)}`);
      }
    }
    const frame = node.closest('button, label')?.getBoundingClientRect();
    if (frame && lines.some(({ left, right }) => left < frame.left - 1 || right > frame.right + 1))
      faults.add(`spills out: ${nameOf(node)}`);
    return own.concat(
      lines.flatMap(({ left, right, top, bottom, width, height }) => {
        // A line's box is thicker than its letters.
        const upright = getComputedStyle(node).writingMode !== 'horizontal-tb';
        const [x, y] = upright ? [width / 4, 0] : [0, height / 4];
        return inView(node, lineage(node), { left: left + x, right: right - x, top: top + y, bottom: bottom - y });
      }),
    );
  });

  const isPinned = (node: Element) => lineage(node).some((box) => getComputedStyle(box).position === 'sticky');
  boxes.forEach((one, index) => {
    for (const other of boxes.slice(index + 1)) {
      const across = Math.min(one.right, other.right) - Math.max(one.left, other.left);
      const down = Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top);
      if (across <= 2 || down <= 2 || one.node.contains(other.node) || isPinned(one.node) !== isPinned(other.node))
        continue;
      faults.add(`overlap: ${nameOf(one.node)} and ${nameOf(other.node)}`);
    }
  });

  const { scrollWidth, scrollHeight } = document.documentElement;
  if (scrollWidth > innerWidth || scrollHeight > innerHeight) faults.add('the page scrolls');
  const board = document.querySelector('[data-part=board]');
  if (board && isShown(board) && Math.min(board.clientWidth, board.clientHeight) < 160) faults.add('the board is tiny');
  if (root.querySelector('[data-part=dock] :is(:disabled, [aria-disabled=true])')) faults.add('a greyed button');
  return [...faults];
}

/** Clipped text, overlaps and sideways scrolling, on the table or in the dialog over it. */
export async function layoutFaults(page: Page) {
  await page.evaluate(async () => {
    await document.fonts.ready;
    for (let frames = 0; frames < 3; frames++) await new Promise(requestAnimationFrame);
  });
  return page.evaluate(findFaults);
}
