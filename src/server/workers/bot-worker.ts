export { consult as default } from '../../host/bots/consult.js';
