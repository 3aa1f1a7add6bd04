import { workerData } from 'node:worker_threads';
import { copyDatabase } from './dialects.js';

try {
  copyDatabase(workerData.file, workerData.copy);
} catch (error) {
  // The driver's own kind of error would lose its message between threads.
  throw new Error(error instanceof Error ? error.message : String(error));
}
