// For the other packages of this workspace, which bundle the engine. It is not published.
export {
  asObject,
  type Check,
  object,
  each,
  fields,
  isObject,
  list,
  number,
  ofType,
  oneOf,
  only,
  record,
  whole,
} from './rules/check';
export { refuse } from './rules/error';
export { isSameJson } from './rules/json';
