import { AxeBuilder } from '@axe-core/playwright';
import { type Browser, type BrowserContextOptions, chromium, type Page } from 'playwright-core';
import { expect, onTestFinished } from 'vitest';
import { findChromium } from '../../scripts/chromium.mjs';

export const LAPTOP = { viewport: { width: 1440, height: 900 } };
export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };
/** What a laptop's window holds at 200% zoom. */
export const ZOOMED = { viewport: { width: 720, height: 450 } };

/** A name other than localhost, so that the page is no secure context, as on a LAN. */
export const LAN_HOST = 'games.test';

/** Chromium heeds only the last such list, so this one repeats what the tests need of Playwright's. */
const DISABLED_FEATURES = [
  // The address bar's pop-ups are pages too, which cost each new device a second to load.
  'WebUIOmniboxPopup',
  'WebUIOmniboxAimPopup',
  'WebUIOmniboxFullPopup',
  // A spare process serves one device only, and is thrown away when another opens.
  'SpareRendererForSitePerProcess',
  'AimEnabled',
  'AvoidUnnecessaryBeforeUnloadCheckSync',
  'DestroyProfileOnBrowserClose',
  'HttpsFirstBalancedModeAutoEnable',
  'HttpsUpgrades',
  'LensOverlay',
  'MediaRouter',
  'NetworkTimeServiceQuerying',
  'OptimizationHints',
  'PaintHolding',
  'PreconnectToSearch',
];

/** With no memory for tiles, pages are laid out and hit-tested but never turned into pixels, so screenshots are blank. */
const NO_PIXELS = '--force-gpu-mem-available-mb=0';

export function launchBrowser({ executablePath = findChromium(), pixels = false } = {}) {
  if (!executablePath) throw new Error('No Chromium was found. Install it, or set CHROMIUM to its path.');
  return chromium.launch({
    executablePath,
    args: [
      '--disable-gpu',
      '--disable-quic',
      '--disable-audio-output',
      '--no-proxy-server',
      `--disable-features=${DISABLED_FEATURES}`,
      `--host-resolver-rules=MAP ${LAN_HOST} 127.0.0.1`,
      ...(pixels ? [] : [NO_PIXELS]),
    ],
  });
}

/** A device with storage of its own, for the running test, which fails if the page throws or breaks the CSP. */
export async function openPage(browser: Browser, options: BrowserContextOptions = LAPTOP) {
  // A service worker would fetch the whole page for every device.
  const context = await browser.newContext({ reducedMotion: 'reduce', serviceWorkers: 'block', ...options });
  context.setDefaultTimeout(60_000);
  const faults: string[] = [];
  context.on('weberror', (thrown) => faults.push(String(thrown.error().stack)));
  context.on('console', (message) => {
    if (message.text().includes('Content Security Policy')) faults.push(message.text());
  });
  onTestFinished(async () => {
    await context.close();
    expect(faults).toEqual([]);
  });
  return context.newPage();
}

/** The strokes inside pictures: most of a table's elements, all hidden from screen readers and none a control. */
const STROKES = '[data-art]';

export async function expectAccessible(page: Page) {
  const loaded = await page.evaluate((strokes) => {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(`${strokes} { display: none }`);
    document.adoptedStyleSheets = [sheet];
    return 'axe' in window;
  }, STROKES);
  // The builder would otherwise compile all of axe twice more for each check.
  const axe = new AxeBuilder({ page, axeSource: loaded ? ';' : undefined });
  const { violations } = await axe
    .setLegacyMode()
    .exclude(STROKES)
    .options({ resultTypes: ['violations'], rules: { 'target-size': { enabled: true } } })
    .analyze();
  await page.evaluate(() => void document.adoptedStyleSheets.pop());
  expect(
    violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`)),
  ).toEqual([]);
}
