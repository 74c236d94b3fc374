// For the other packages of this workspace, which bundle the engine. It is not published.
export { isObject, number, ofType, oneOf } from './rules/check';
export { refuse } from './rules/error';
