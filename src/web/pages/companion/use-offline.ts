export { useOffline } from '../../transport/offline.js';
