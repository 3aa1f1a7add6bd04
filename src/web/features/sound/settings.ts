import { stored } from '../../ui/storage.js';

const read = (data: unknown): boolean | undefined => (typeof data === 'boolean' ? data : undefined);

/** The chime and the buzz that call a player. */
export const turnCallOn = stored({ name: 'sound', version: 1, fallback: true, read });

/** Null until the mute button is first pressed. Till then, whoever has switched the chime off wants silence. */
export const muted = stored<boolean | null>({ name: 'muted', version: 1, fallback: null, read });
