/** Wording shared by every message. Nothing here depends on a locale, so reports match between runtimes. */
import { closest, distance } from 'fastest-levenshtein';
import inspect from 'object-inspect';
import { cut } from './strings';

const PREVIEW_CHARACTERS = 120;

/** Whether there is a method named `inspect` within it, other than a tuple's, which is its `toString`. */
function hasOwnInspect(value: unknown, depth: number): boolean {
  if (typeof value !== 'object' || value === null || depth === 0 || ArrayBuffer.isView(value)) return false;
  if ('inspect' in value && typeof value.inspect === 'function') return value.inspect !== value.toString;
  const items =
    Array.isArray(value) || value instanceof Set || value instanceof Map
      ? [...value]
      : Object.keys(value).map((key) => Object.getOwnPropertyDescriptor(value, key)?.value);
  return items.some((item) => hasOwnInspect(item, value instanceof Map ? depth : depth - 1));
}

/** The library calls any method named `inspect`, but a program's is meant for something else. */
function inspected(value: unknown, depth: number, maxStringLength = Infinity): string {
  return inspect(value, { depth, maxStringLength, customInspect: !hasOwnInspect(value, depth) });
}

/** A value as `console.log` shows it inside other text. */
export function show(value: unknown): string {
  return inspected(value, 4);
}

/** More items than a preview could show. */
const PREVIEW_ITEMS = PREVIEW_CHARACTERS / 3 + 1;
/** The size of a collection that was cut short is not its own. */
const ABRIDGED_SIZE = new RegExp(`(?<=Map|Set) \\(${PREVIEW_ITEMS}\\)(?= \\{)`, 'g');

/** The same value, but with long collections cut short, so that showing a large one costs no more than a small one. */
function abridged(value: unknown, depth: number): unknown {
  if (typeof value !== 'object' || value === null || depth < 0) return value;
  const inner = (item: unknown): unknown => abridged(item, depth - 1);
  if (Array.isArray(value)) {
    const items = value.slice(0, PREVIEW_ITEMS).map(inner);
    return items.length === value.length && items.every((item, index) => Object.is(item, value[index]))
      ? value
      : items;
  }
  if (ArrayBuffer.isView(value))
    return 'slice' in value ? (value as Uint8Array).slice(0, PREVIEW_ITEMS) : value;
  const isCollection = value instanceof Map || value instanceof Set;
  const entries: [unknown, unknown][] = [];
  for (const entry of isCollection ? value.entries() : Object.entries(value))
    if (entries.push(entry) > PREVIEW_ITEMS) break;
  const shown = entries.slice(0, PREVIEW_ITEMS).map(([key, item]) => [key, inner(item)] as const);
  if (entries.every(([, item], index) => index < shown.length && Object.is(item, shown[index][1])))
    return value;
  if (value instanceof Set) return new Set(shown.map(([, item]) => item));
  return isCollection
    ? new Map(shown)
    : Object.setPrototypeOf(Object.fromEntries(shown), Object.getPrototypeOf(value));
}

function previewItem(value: unknown): string {
  if (typeof value === 'string') return `'${value.slice(0, PREVIEW_CHARACTERS)}'`;
  if (typeof value === 'number') return String(value);
  return inspected(abridged(value, 2), 2, PREVIEW_CHARACTERS).replace(ABRIDGED_SIZE, '');
}

/** A value cut to fit a label or a message. */
export function preview(value: unknown): string {
  const text = Array.isArray(value)
    ? `[${value.slice(0, PREVIEW_ITEMS).map(previewItem).join(', ')}]`
    : previewItem(value);
  return cut(text, PREVIEW_CHARACTERS);
}

export function nearest(name: string, known: Iterable<string>): string {
  return closest(name, [...known]);
}

/** Whether a name could be a slip of the fingers for another. */
export function isNear(name: string, other: string): boolean {
  return distance(name.toLowerCase(), other.toLowerCase()) <= 2;
}
