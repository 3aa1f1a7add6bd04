import { useEffect } from 'react';
import { useTitle } from '../../ui/document.js';
import { stored } from '../../ui/storage.js';

const CHIME_HZ = [659, 988];

export const soundOn = stored({
  name: 'sound',
  version: 1,
  fallback: true,
  read: (data) => (typeof data === 'boolean' ? data : undefined),
});

let audio: AudioContext | undefined;

/** Browsers let a page make sounds only once it has been touched. */
function wakeAudio(): void {
  if (!soundOn.get() || typeof AudioContext === 'undefined') return;
  audio ??= new AudioContext();
  if (audio.state !== 'running') void audio.resume();
}

function chime(): void {
  if (navigator.userActivation?.hasBeenActive) wakeAudio();
  if (!audio || !soundOn.get()) return;
  for (const [index, frequency] of CHIME_HZ.entries()) {
    const start = audio.currentTime + index * 0.13;
    const tone = new OscillatorNode(audio, { frequency });
    const volume = new GainNode(audio, { gain: 0 });
    volume.gain.setValueAtTime(0.12, start).exponentialRampToValueAtTime(0.001, start + 0.6);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + 0.6);
  }
}

/** Calls a player who has looked away, by the tab's title and a chime. `call` is that title, or null if nobody is awaited. */
export function useTurnCue(title: string, call: string | null): void {
  useTitle(call ?? title);
  useEffect(() => {
    addEventListener('click', wakeAudio);
    return () => removeEventListener('click', wakeAudio);
  }, []);
  useEffect(() => {
    if (call) chime();
  }, [call]);
}
