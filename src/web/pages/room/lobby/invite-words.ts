import { defineWords } from '../../../../i18n/catalogue.js';

export const inviteWords = defineWords('invite', {
  code: 'Table code',
  link: 'Link',
  qr: 'QR code of the table’s link',
  scanToJoin: 'Scan to join, or open <b>{address}</b>',
  whoCanOpen:
    '{reach, select, local {Only this computer can open the link for now: phones cannot.} lan {Anyone on the same Wi-Fi can open the link.} public {Anyone who has the link can open it, from anywhere.} other {Anyone who can reach this address can open the link.}}',
  /** Follows "…phones cannot." */
  letThem: 'Start Foul Play with --lan to let them.',
  otherAddress: 'If that does not open, try another address',
  near: 'Guests on the same Wi-Fi',
  /** `npm` and `installed` are commands. */
  restart:
    'Stop Foul Play with Ctrl+C and run <code>{npm}</code> (if you installed it, <code>{installed}</code>), with any other flags that you used. This table is kept.',
  sameWifi: 'Guests join the same Wi-Fi as the computer that runs the game.',
  scanNew: 'They scan the new QR code that appears here.',
  scanOrType: 'They scan the QR code, or open <b>{address}</b> and type <b>{tableCode}</b>.',
  firewall: 'If nothing loads, let Node.js through that computer’s firewall, and avoid “guest” Wi-Fi.',
  far: 'Guests far away',
  sendLink: 'Send them the link. They need no account and no app.',
  /** ADDRESS stands in the next step’s command, so it stays as it is. */
  tunnel: 'Give this computer a public address with a tunnel, such as <code>{command}</code>. It prints an ADDRESS.',
  sendNewLink: 'Send them the new link that appears here.',
  tv: 'A TV for everyone to watch',
  tvText: 'It shows the board and no secrets. In the TV’s browser, open <b>{address}</b>.',
  openTv: 'Open the big screen in a new tab',
});
