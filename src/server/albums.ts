import { createHash } from 'node:crypto';
import type { Edition } from '../edition/edition.js';
import type { PictureLink } from '../protocol/messages.js';
import { withPictures } from '../protocol/pictures.js';

/** Pictures this short, all told, weigh little more than the requests for them would, so they stay in their cards. */
const INLINE_LENGTH = 4096;

export interface Picture extends PictureLink {
  readonly type: string;
  readonly bytes: Buffer;
}

/** An edition taken apart for sending. All of its guests are sent the same bytes, so they cost no memory each. */
export class Album {
  private static readonly made = new WeakMap<Edition, Album>();
  readonly pictures: Picture[] = [];
  readonly plain: Edition;
  private whole: Buffer | undefined;

  static of(edition: Edition): Album {
    const album = Album.made.get(edition) ?? new Album(edition);
    Album.made.set(edition, album);
    return album;
  }

  private constructor(private readonly edition: Edition) {
    const cards = [...edition.suspects, ...edition.weapons, ...edition.rooms];
    const length = cards.reduce((sum, { picture = '' }) => sum + picture.length, 0);
    this.plain = withPictures(edition, ({ name, picture }) => {
      if (!picture || length <= INLINE_LENGTH) return picture;
      const bytes = Buffer.from(picture.slice(picture.indexOf(',') + 1), 'base64');
      const type = picture.startsWith('data:image/png') ? 'image/png' : 'image/jpeg';
      this.pictures.push({ card: name, hash: createHash('sha256').update(bytes).digest('base64url'), type, bytes });
      return undefined;
    });
  }

  get links(): PictureLink[] {
    return this.pictures.map(({ card, hash }) => ({ card, hash }));
  }

  /** The edition as JSON, pictures and all. */
  get json(): Buffer {
    this.whole ??= Buffer.from(JSON.stringify(this.edition));
    return this.whole;
  }
}
