import { useCallback, useEffect, useRef, useState, useSyncExternalStore } from 'react';
import type { GameName } from '../../../edition/edition.js';
import { useStored } from '../../ui/storage.js';
import { Store } from '../../ui/store.js';
import { afterTap } from '../../ui/touch.js';
import type { GameSound, Sound } from './cues.js';
import { gameSounds } from './games.js';
import { muted, turnCallOn } from './settings.js';
import type { Synth } from './synth.js';

export interface Speaker {
  /** A TV that nobody has touched counts as off, since its browser keeps it silent. */
  readonly on: boolean;
  /** Null until there is something to hear. */
  readonly game: GameSound | null;
  toggle(): void;
  play(sounds: readonly Sound[]): void;
}

interface Place {
  readonly bigScreen: boolean;
  /** The table is open on a big screen, which makes the sound for the room. */
  readonly hasBigScreen: boolean;
  readonly playing: boolean;
}

const device = new Store<{ audio: AudioContext | null }>({ audio: null });

/** Browsers let a page make sounds only once it has been touched, and Safari only if it asks during the touch. */
function wake(): void {
  if (typeof AudioContext === 'undefined') return;
  const audio = device.get().audio ?? new AudioContext();
  if (audio.state !== 'running') audio.resume().catch(() => {});
  if (audio !== device.get().audio) device.update({ audio });
}

function useAudio(wanted: boolean): AudioContext | null {
  useEffect(() => {
    if (!wanted) return undefined;
    if (navigator.userActivation?.hasBeenActive) wake();
    const touches = ['click', 'keyup'];
    for (const touch of touches) addEventListener(touch, wake);
    return () => {
      for (const touch of touches) removeEventListener(touch, wake);
      // A running context keeps a phone's audio hardware awake.
      device
        .get()
        .audio?.suspend()
        .catch(() => {});
    };
  }, [wanted]);
  return useSyncExternalStore(device.subscribe, device.get).audio;
}

/** This device's sound. Nothing is fetched for it until it may be heard. */
export function useSpeaker(name: GameName, { bigScreen, hasBigScreen, playing }: Place): Speaker {
  const calls = useStored(turnCallOn);
  const silenced = useStored(muted) ?? !calls;
  // Someone who plays from elsewhere cannot hear the TV.
  const [insists, setInsists] = useState(false);
  const wanted = !silenced && (bigScreen || !hasBigScreen || insists);
  const audio = useAudio(wanted);
  const [loaded, setLoaded] = useState<{ synth: Synth; game: GameSound } | null>(null);
  const synth = useRef<Synth | null>(null);

  useEffect(() => {
    if (!wanted || !audio) return undefined;
    let current = true;
    Promise.all([import('./synth.js'), gameSounds.load(name)])
      .then(([{ Synth }, game]) => {
        if (!current) return;
        synth.current = new Synth(audio, game);
        setLoaded({ synth: synth.current, game });
      })
      // A game can be played in silence.
      .catch(() => {});
    return () => {
      current = false;
      synth.current?.stop();
      synth.current = null;
      setLoaded(null);
    };
  }, [wanted, audio, name]);
  useEffect(
    () => (bigScreen && playing ? loaded?.synth.startBed(loaded.game.bed) : undefined),
    [loaded, bigScreen, playing],
  );

  const on = wanted && !(bigScreen && !audio);
  return {
    on,
    game: loaded?.game ?? null,
    toggle() {
      if (!on) wake();
      afterTap(() => {
        setInsists(!on && hasBigScreen);
        muted.set(on);
      });
    },
    play: useCallback((sounds) => {
      // A suspended context would save them all up. Making them takes time that the drawing needs first.
      if (device.get().audio?.state === 'running') setTimeout(() => synth.current?.play(sounds));
    }, []),
  };
}
