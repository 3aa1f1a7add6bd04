import { build } from 'vite';
import { expect, test } from 'vitest';
import { gameSounds } from '../../src/web/features/sound/games.js';
import { openPage } from '../support/browser.js';
import { stage } from '../support/stage.js';

const { browser } = await stage();

const [{ output }] = await build({
  configFile: false,
  logLevel: 'silent',
  build: { write: false, lib: { entry: 'src/web/features/sound/synth.ts', formats: ['iife'], name: 'sound' } },
});

/** Runs in the page. Loudness is that of the loudest tenth of a second, in decibels below full scale. */
async function listen(game) {
  const RATE = 44_100;
  const { Synth } = globalThis.sound;
  const studio = () => new OfflineAudioContext(1, RATE * 5, RATE);
  function loudnessOf(buffer: AudioBuffer) {
    const [samples, span] = [buffer.getChannelData(0), RATE / 10];
    let [energy, most] = [0, 0];
    samples.forEach((sample, index) => {
      energy += sample ** 2 - (samples[index - span] ?? 0) ** 2;
      most = Math.max(most, energy);
    });
    return 10 * Math.log10(most / span);
  }
  async function render(name: string, perform) {
    const [audio, phone] = [studio(), studio()];
    const synth = new Synth(audio, game);
    // The compressor takes a moment to open.
    void audio.suspend(0.5).then(() => {
      perform(synth);
      return audio.resume();
    });
    const buffer = await audio.startRendering();
    // A phone's speaker has no bass.
    const source = new AudioBufferSourceNode(phone, { buffer });
    source.connect(new BiquadFilterNode(phone, { type: 'highpass', frequency: 400 })).connect(phone.destination);
    source.start();
    const peak = buffer.getChannelData(0).reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
    return { name, peak, loudness: loudnessOf(buffer), onPhone: loudnessOf(await phone.startRendering()) };
  }
  const names = Object.keys(new Synth(studio(), game).voices);
  return {
    sounds: await Promise.all(names.map((name) => render(name, (synth) => synth.play([name])))),
    pile: await render('pile', (synth) => synth.play(['suspense', 'flip', 'won'])),
    bed: await render('bed', (synth) => synth.startBed(game.bed)),
  };
}

test.each(['clou', 'cthluedo'] as const)(
  'no sound of %s is faint, clipped or much louder than the rest',
  async (name) => {
    const page = await openPage(browser);
    await page.addScriptTag({ content: output[0].code });
    const { bed: tune, chord } = await gameSounds.load(name);
    const { sounds, pile, bed } = await page.evaluate(listen, { bed: tune, chord });
    const levels = sounds.map(({ loudness }) => loudness).sort((a, b) => a - b);
    const median = levels[levels.length >> 1];
    expect([...sounds, pile].filter(({ peak }) => peak > 0.9)).toEqual([]);
    expect(sounds.filter(({ onPhone }) => onPhone < -32)).toEqual([]);
    expect(sounds.filter(({ loudness }) => Math.abs(loudness - median) > 9)).toEqual([]);
    expect(bed.loudness).toBeGreaterThan(-45);
    expect(bed.loudness).toBeLessThan(levels[0] - 3);
  },
);
