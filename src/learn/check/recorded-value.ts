import { preview } from '../../kernel/text';

export const LONGEST_STRING = 1000;
const DEEPEST = 8;

/** A goal may compare with what it read from a record, so a string that has been cut is not cut again. */
function cut(text: string): string {
  if (text.length <= LONGEST_STRING || /^…\d{1,10}$/.test(text.slice(LONGEST_STRING))) return text;
  return `${text.slice(0, LONGEST_STRING)}…${text.length}`;
}

/** A copy of a value as it is now, in a form that can leave the thread. A long string keeps its start and its length. */
export function recordedValue(value: unknown, depth = 0): unknown {
  if (typeof value === 'string') return cut(value);
  if (typeof value === 'function' || typeof value === 'symbol') return preview(value);
  if (typeof value !== 'object' || value === null) return value;
  if (depth > DEEPEST) return preview(value);
  const copy = (item: unknown): unknown => recordedValue(item, depth + 1);
  if (Array.isArray(value)) return Array.from(value, copy);
  if (value instanceof Set) return new Set([...value].map(copy));
  if (value instanceof Map) return new Map([...value].map(([key, item]) => [copy(key), copy(item)]));
  if (value instanceof Date) return new Date(value.getTime());
  if (value instanceof Uint8Array) return value.slice(0, LONGEST_STRING);
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, copy(item)]));
}
