export { workFor } from './time/workFor';
