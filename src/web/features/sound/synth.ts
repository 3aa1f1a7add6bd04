import type { Bed, GameSound, Sound } from './cues.js';

/** One note or burst of noise, which strikes and dies away. Times are in seconds. */
interface Stroke {
  readonly wave: OscillatorType | 'noise';
  readonly hertz: number;
  /** The pitch that it slides to. */
  readonly to?: number;
  readonly at?: number;
  readonly rise?: number;
  readonly lasts: number;
  readonly gain: number;
}

interface Voice {
  readonly strokes: readonly Stroke[];
  /** When the next sound may begin. */
  readonly takes: number;
}

const voice = (takes: number, ...strokes: (Stroke | Stroke[])[]): Voice => ({ takes, strokes: strokes.flat() });
const knock = (at: number, hertz: number, gain: number): Stroke[] => [
  { wave: 'noise', hertz: hertz * 4, at, lasts: 0.04, gain },
  { wave: 'sine', hertz, to: hertz * 0.6, at, lasts: 0.09, gain: gain * 0.6 },
];
const swish = (at: number): Stroke => ({
  wave: 'noise',
  hertz: 1800,
  to: 5200,
  at,
  rise: 0.05,
  lasts: 0.14,
  gain: 0.3,
});
const boom = (at: number): Stroke[] => [
  { wave: 'sine', hertz: 150, to: 45, at, lasts: 0.8, gain: 0.24 },
  { wave: 'noise', hertz: 520, at, lasts: 0.3, gain: 0.45 },
];
const bell = (at: number, hertz: number, lasts: number, gain: number): Stroke[] =>
  [1, 2.76, 5.4].map((partial) => ({
    wave: 'sine',
    hertz: hertz * partial,
    at,
    lasts: lasts / partial,
    gain: gain / partial ** 2,
  }));
const notes = (pitches: readonly number[], gap: number, like: Omit<Stroke, 'hertz'>): Stroke[] =>
  pitches.map((hertz, index) => ({ ...like, hertz, at: (like.at ?? 0) + index * gap }));

function voicesOf({ chord }: GameSound): Record<Sound, Voice> {
  const bounces = [0, 0.05, 0.14, 0.2, 0.28, 0.33, 0.39, 0.42];
  return {
    dice: voice(0.5, ...bounces.map((at, index) => knock(at, index % 2 ? 760 : 590, 0.4 - index * 0.04))),
    step: voice(0.1, knock(0, 380, 0.24)),
    door: voice(
      0.45,
      { wave: 'sawtooth', hertz: 190, to: 310, rise: 0.12, lasts: 0.3, gain: 0.035 },
      knock(0.3, 120, 0.5),
      knock(0.35, 640, 0.15),
    ),
    card: voice(0.2, swish(0), knock(0.12, 420, 0.12)),
    deal: voice(0.7, [0, 0.11, 0.22, 0.33, 0.44, 0.55].map(swish)),
    question: voice(0.45, notes([220, 261.6, 311.1], 0.11, { wave: 'triangle', lasts: 0.4, gain: 0.18 })),
    power: voice(0.5, notes([587, 831, 1175, 1661], 0.07, { wave: 'sine', rise: 0.06, lasts: 0.9, gain: 0.07 })),
    attack: voice(
      0.4,
      { wave: 'noise', hertz: 900, to: 7000, rise: 0.18, lasts: 0.3, gain: 0.45 },
      bell(0.2, 1480, 0.7, 0.07),
    ),
    kill: voice(0.9, boom(0), notes([196, 207.7, 277.2], 0, { wave: 'sawtooth', lasts: 1.1, gain: 0.06 })),
    toll: voice(1, bell(0, 196, 3, 0.2)),
    turn: voice(0.3, bell(0, 659, 0.7, 0.14), bell(0.13, 988, 0.9, 0.14)),
    suspense: voice(0, ...Array.from({ length: 22 }, (_, index) => knock(index * 0.055, 330, 0.06 + index * 0.012))),
    flip: voice(0, swish(0), boom(0.12)),
    wrong: voice(1, notes([233, 220, 207.7], 0.26, { wave: 'triangle', rise: 0.04, lasts: 0.4, gain: 0.25 }), {
      wave: 'triangle',
      hertz: 196,
      to: 147,
      at: 0.78,
      rise: 0.04,
      lasts: 1.2,
      gain: 0.25,
    }),
    won: voice(
      2,
      notes(chord, 0.11, { wave: 'triangle', lasts: 0.6, gain: 0.16 }),
      notes(chord, 0, { wave: 'sawtooth', at: 0.62, rise: 0.05, lasts: 2.4, gain: 0.035 }),
      boom(0.62),
    ),
    lost: voice(2, bell(0, 220, 2, 0.19), bell(0.7, 155.6, 3, 0.19)),
  };
}

const SILENT = 0.0001;
/** Sounds that could not begin within this many seconds do not wait their turn. */
const LONGEST_QUEUE = 1;

/** Every sound is made here from oscillators and noise. There are no recordings. */
export class Synth {
  private readonly voices: Record<Sound, Voice>;
  private readonly noise: AudioBuffer;
  private readonly out: AudioNode;
  private freeAt = 0;

  constructor(
    private readonly audio: BaseAudioContext,
    game: GameSound,
  ) {
    this.voices = voicesOf(game);
    this.noise = audio.createBuffer(1, audio.sampleRate * 3, audio.sampleRate);
    const samples = this.noise.getChannelData(0);
    samples.set(samples.map(() => Math.random() * 2 - 1));
    this.out = new DynamicsCompressorNode(audio);
    this.out.connect(audio.destination);
  }

  play(sounds: readonly Sound[]): void {
    const now = this.audio.currentTime;
    if (this.freeAt < now || this.freeAt > now + LONGEST_QUEUE) this.freeAt = now;
    for (const sound of sounds) {
      const { strokes, takes } = this.voices[sound];
      for (const stroke of strokes) this.strike(stroke, this.freeAt + (stroke.at ?? 0));
      this.freeAt += takes;
    }
  }

  /** Returns what stops it. */
  startBed({ drone, air }: Bed): () => void {
    const { audio } = this;
    const level = new GainNode(audio, { gain: 0 });
    level.gain.setTargetAtTime(0.012, audio.currentTime, 1.5);
    level.connect(this.out);
    const layers = [
      // Each note swells at its own rate, so the whole is slow to repeat.
      ...drone.map((hertz, index) => ({ ...this.source('triangle', hertz), beats: 0.043 + index * 0.019 })),
      { ...this.source('noise', air.hertz), beats: air.beats },
    ];
    const running = layers.flatMap(({ source, output, beats }) => {
      const swell = new GainNode(audio, { gain: 0.55 });
      const pulse = new OscillatorNode(audio, { frequency: beats });
      pulse.connect(new GainNode(audio, { gain: 0.45 })).connect(swell.gain);
      output.connect(swell).connect(level);
      return [source, pulse];
    });
    for (const source of running) source.start();
    return () => {
      level.gain.setTargetAtTime(0, audio.currentTime, 0.2);
      for (const source of running) source.stop(audio.currentTime + 1);
    };
  }

  /** Cuts off whatever is sounding, for good. */
  stop(): void {
    this.out.disconnect();
  }

  private source(
    wave: Stroke['wave'],
    frequency: number,
  ): { source: AudioScheduledSourceNode; output: AudioNode; pitch: AudioParam } {
    if (wave !== 'noise') {
      const source = new OscillatorNode(this.audio, { type: wave, frequency });
      return { source, output: source, pitch: source.frequency };
    }
    const source = new AudioBufferSourceNode(this.audio, { buffer: this.noise, loop: true });
    const output = new BiquadFilterNode(this.audio, { type: 'bandpass', frequency, Q: 1.2 });
    source.connect(output);
    return { source, output, pitch: output.frequency };
  }

  private strike({ wave, hertz, to, rise = 0.004, lasts, gain }: Stroke, start: number): void {
    const { source, output, pitch } = this.source(wave, hertz);
    const end = start + lasts;
    if (to) pitch.setValueAtTime(hertz, start).exponentialRampToValueAtTime(to, end);
    const level = new GainNode(this.audio, { gain: 0 });
    level.gain.setValueAtTime(0, start).linearRampToValueAtTime(gain, start + rise);
    level.gain.setTargetAtTime(SILENT, start + rise, (lasts - rise) / 5);
    output.connect(level).connect(this.out);
    source.start(start);
    source.stop(end);
  }
}
