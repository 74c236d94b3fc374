/**
 * A deep copy of what a mode may remember: objects, arrays, maps, sets and typed arrays. What it holds in two places
 * stays one thing. Jest's jsdom, in which hosts test their pages, has no `structuredClone`.
 */
export function copyOf<Value>(value: Value, copies = new Map<object, object>()): Value {
  if (typeof value !== 'object' || !value) return value;
  return (copies.get(value) ?? freshCopyOf(value, copies)) as Value;
}

function freshCopyOf(value: object, copies: Map<object, object>): object {
  // Noted before it is filled, as it may hold itself.
  function noted<Copy extends object>(copy: Copy): Copy {
    copies.set(value, copy);
    return copy;
  }
  if (ArrayBuffer.isView(value) && 'slice' in value) return noted((value as Uint8Array).slice());
  if (Array.isArray(value)) {
    const array = noted<unknown[]>([]);
    for (const each of value) array.push(copyOf(each, copies));
    return array;
  }
  if (value instanceof Map) {
    const map = noted(new Map());
    for (const [key, each] of value) map.set(key, copyOf(each, copies));
    return map;
  }
  if (value instanceof Set) {
    const set = noted(new Set());
    for (const each of value) set.add(copyOf(each, copies));
    return set;
  }
  // Such as a WeakMap, whose content cannot be read.
  if (Object.prototype.toString.call(value) !== '[object Object]') return value;
  const object = noted(Object.create(Object.getPrototypeOf(value)));
  for (const [key, each] of Object.entries(value)) object[key] = copyOf(each, copies);
  return object;
}
