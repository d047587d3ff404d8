/** Looks into a program's objects without running any of its code: no getter is called. */
import { factsOf, isProgramsClass, privateFields } from './classes';
import { ProgramPromise } from './promises/promise';
import { behindProxy } from './proxies';

const MOST_SEARCHED = 20_000;

export function isObject(value: unknown): value is object {
  return typeof value === 'object' && value !== null;
}

/** Whether the program made it, as opposed to the engine, whose tuples and collectors lead to everything. */
function isProgramsOwn(holder: object): boolean {
  if (typeof holder === 'function') return factsOf(holder) !== undefined;
  const type = Object.getPrototypeOf(holder)?.constructor;
  return typeof type !== 'function' || type === Object || isProgramsClass(type);
}

/** At most `most` of the things that an object holds directly. */
export function contentsOf(holder: object, most: number): unknown[] {
  if (Array.isArray(holder)) return holder.slice(0, most);
  if (holder instanceof Uint8Array) return [...holder.subarray(0, most)];
  if (holder instanceof Date) return [holder.getTime()];
  const contents: unknown[] = [];
  if (holder instanceof Map || holder instanceof Set) {
    for (const [key, value] of holder.entries()) if (contents.push(key, value) >= most) break;
  } else if (isProgramsOwn(holder)) {
    for (const key of Object.keys(holder).slice(0, most))
      contents.push(key, Object.getOwnPropertyDescriptor(holder, key)?.value);
    for (const field of privateFields(holder)) contents.push(...field);
  }
  return contents;
}

/** Nothing can look at the variables that a function closes over, or into a weak table. */
function mayHide(value: object): boolean {
  if (typeof value === 'function') return factsOf(value)?.isNested ?? true;
  if (value instanceof ProgramPromise) return value.pending;
  return value instanceof WeakMap || factsOf(Object.getPrototypeOf(value)?.constructor)?.isNested === true;
}

/** Whether the roots lead to an object. It is `unknown` if they lead to too much, or to something that may hide it. */
export function search(roots: unknown[], wanted: object): 'found' | 'absent' | 'unknown' {
  const holders = new Set<object>([roots]);
  let isSure = true;
  let budget = MOST_SEARCHED;
  for (const holder of holders) {
    const contents = contentsOf(holder, budget);
    if (contents.includes(wanted)) return 'found';
    if ((budget -= contents.length) <= 0) return 'unknown';
    isSure &&= !mayHide(holder);
    for (const value of contents) if (Object(value) === value) holders.add(behindProxy(value as object));
  }
  return isSure ? 'absent' : 'unknown';
}
