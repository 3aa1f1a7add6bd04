import { Decoder, Encoder, type Packet, PacketType } from 'socket.io-parser';
import { LIMITS } from '../protocol/limits.js';
import { isModest } from './json.js';

/** Stands in for a request that was too large to read, so that its sender can be told why. */
export const UNREAD = 'unread';

/** Socket.IO's usual wire format, without binary attachments. An error here ends the connection. */
class PlainDecoder extends Decoder {
  override add(message: unknown): void {
    if (typeof message !== 'string' || !/^[0-4]/.test(message)) throw new Error('The message is binary.');
    if (message.length <= LIMITS.messageBytes && isModest(message)) return void super.add(message);
    const awaitingAnswer = /^2\d{1,15}\["request",/.exec(message);
    if (!awaitingAnswer) throw new Error('The message is too large, or has too many parts.');
    super.add(`${awaitingAnswer[0]}"${UNREAD}"]`);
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
