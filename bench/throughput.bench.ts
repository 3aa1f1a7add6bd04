import { throughput } from './server/throughput.js';

await throughput();
