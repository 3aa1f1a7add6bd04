/** The EXIF tag that leads to a photo's coordinates, in either byte order. */
const GPS_TAGS = ['88250004', '25880400'].map((hex) => Buffer.from(hex, 'hex'));

/** A picture as it is or, if it may say where it was taken, saved afresh the right way up and without metadata. */
export async function withoutLocation(bytes: Uint8Array): Promise<Uint8Array> {
  const { default: sharp } = await import('sharp');
  try {
    const image = sharp(bytes);
    const { exif, xmp, iptc, format } = await image.metadata();
    if (!xmp && !iptc && !GPS_TAGS.some((tag) => exif?.includes(tag))) return bytes;
    return await (format === 'jpeg' ? image.jpeg({ quality: 85 }) : image).autoOrient().toBuffer();
  } catch {
    // Checking the edition says what is wrong with it.
    return bytes;
  }
}
