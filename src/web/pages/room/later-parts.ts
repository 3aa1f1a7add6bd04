import { later } from '../../ui/later.js';

// What a table shows only on request, with company, or at its end. A first roll against bots waits for none of it.

export const AnswerClaim = later(async () => (await import('../../features/seat/HostRole.js')).AnswerClaim);
export const Ceremony = later(async () => (await import('../../features/finale/Ceremony.js')).Ceremony);
export const Ending = later(async () => (await import('./Ending.js')).Ending);
export const Chat = later(async () => (await import('./Chat.js')).Chat);
export const RoomMenu = later(async () => (await import('./RoomMenu.js')).RoomMenu);
export const FinishButton = later(async () => (await import('./RoomMenu.js')).FinishButton);
export const Recap = later(async () => (await import('./slow/Recap.js')).Recap);
export const SlowNotice = later(async () => (await import('./slow/SlowNotice.js')).SlowNotice);
export const DealtNotice = later(async () => (await import('./Curtain.js')).DealtNotice);
export const ErrandPrompt = later(async () => (await import('./Curtain.js')).ErrandPrompt);
export const Handover = later(async () => (await import('./Curtain.js')).Handover);
export const LookButton = later(async () => (await import('./Curtain.js')).LookButton);
export const PrivateNotice = later(async () => (await import('./Curtain.js')).PrivateNotice);
