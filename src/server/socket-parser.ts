import { Decoder, Encoder, type Packet, PacketType } from 'socket.io-parser';
import { isModest } from './json.js';

/** Socket.IO's usual wire format, without binary attachments. An error here ends the connection. */
class PlainDecoder extends Decoder {
  override add(message: unknown): void {
    if (typeof message !== 'string' || !/^[0-4]/.test(message) || !isModest(message)) {
      throw new Error('The message is binary, or has too many parts.');
    }
    super.add(message);
  }
}

/** The usual encoder walks every snapshot in search of binary data, which none holds. */
class PlainEncoder extends Encoder {
  override encode(packet: Packet): unknown[] {
    const { type, nsp, id = '', data } = packet;
    const plain = nsp === '/' && (type === PacketType.EVENT || type === PacketType.ACK);
    return plain ? [`${type}${id}${JSON.stringify(data)}`] : super.encode(packet);
  }
}

export const PLAIN_PARSER = { Decoder: PlainDecoder, Encoder: PlainEncoder };
