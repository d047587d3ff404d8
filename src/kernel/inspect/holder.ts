/** Opens any value that holds others, without running the program's code: no getter, trap, iterator or `toString`. */
import { factsOf, isProgramsClass, privateFields } from '../classes';
import { behindProxy, prototypesOf } from '../proxies';
import type { HolderKind, NamedValues } from './shown';

/** Stands for the value of a getter. */
export const GETTER = Symbol('getter');
/** A longer array is mostly holes, or it would not fit in a heap. */
const LONGEST_DENSE = 1 << 24;

/** Return true to stop. */
type Visit = (key: unknown, value: unknown, position: number) => boolean | void;

export interface Holder {
  kind: HolderKind;
  /** Its class. It is empty for a plain object or array. */
  name: string;
  size: number;
  /** Whether its entries are the parts of one of the engine's objects, and not the program's own keys. */
  hasParts?: true;
  /** Visits the entries in order, from a position. A set's members are its keys. */
  each(visit: Visit, from?: number): void;
  /** Null if it has no such key. */
  get(key: unknown): { value: unknown } | null;
}

const views = new WeakMap<object, (instance: never) => unknown>();

/**
 * The engine's own objects are closed, since they lead to everything. This shows those of a class as another value.
 * It is called whenever someone looks, so it must change nothing, and should hand over collections without copying them.
 */
export function showAs<T>(type: { prototype: T & object }, view: (instance: T) => unknown): void {
  views.set(type.prototype, view);
}

export function ownValue(object: object, key: PropertyKey): unknown {
  const field = Object.getOwnPropertyDescriptor(object, key);
  return field && !('value' in field) ? GETTER : field?.value;
}

export function nameOf(type: unknown): string {
  const name = typeof type === 'function' && ownValue(behindProxy(type), 'name');
  return typeof name === 'string' ? name : '';
}

function classIn(chain: object[]): object | undefined {
  return chain
    .map((level) => behindProxy(ownValue(level, 'constructor')))
    .find((type) => typeof type === 'function');
}

export function classNameOf(object: object): string {
  return nameOf(classIn(prototypesOf(object)));
}

/** Calls a built-in's own getter or method. Undefined if the object is not really of that kind. */
export function builtIn<T>(prototype: object, key: PropertyKey, object: object): T | undefined {
  const { get, value } = Object.getOwnPropertyDescriptor(prototype, key) as PropertyDescriptor;
  try {
    return (get ?? value).call(object);
  } catch {
    return undefined;
  }
}

/** An object's own fields, `#private` ones included. */
export function fieldsOf(given: object): NamedValues {
  const object = behindProxy(given);
  const own = Object.keys(object).map((key): NamedValues[number] => [key, ownValue(object, key)]);
  return [...own, ...privateFields(object)];
}

function listHolder(name: string, size: number, at: (index: number) => unknown): Holder {
  return {
    kind: 'list',
    name,
    size,
    each(visit, from = 0) {
      for (let index = from; index < size; index++) if (visit(index, at(index), index)) return;
    },
    get: (index) => (typeof index === 'number' && index < size ? { value: at(index) } : null),
  };
}

function tableHolder(kind: 'map' | 'set', name: string, table: object): Holder | null {
  const { prototype } = (kind === 'map' ? Map : Set) as MapConstructor;
  const size = builtIn<number>(prototype, 'size', table);
  if (size === undefined) return null;
  return {
    kind,
    name,
    size,
    each(visit, from = 0) {
      let position = 0;
      for (const entry of prototype.entries.call(table)) {
        if (position >= from && visit(entry[0], entry[1], position)) return;
        position++;
      }
    },
    get: (key) =>
      prototype.has.call(table, key)
        ? { value: kind === 'map' ? prototype.get.call(table, key) : key }
        : null,
  };
}

function objectHolder(name: string, object: object): Holder {
  const hidden = new Map<unknown, unknown>(name === '' ? [] : privateFields(object));
  const keys = Object.keys(object) as unknown[];
  for (const symbol of Object.getOwnPropertySymbols(object))
    if (Object.prototype.propertyIsEnumerable.call(object, symbol)) keys.push(symbol);
  keys.push(...hidden.keys());
  const at = (key: unknown): unknown => (hidden.has(key) ? hidden.get(key) : ownValue(object, key as string));
  return {
    kind: 'object',
    name,
    size: keys.length,
    each(visit, from = 0) {
      for (let index = from; index < keys.length; index++)
        if (visit(keys[index], at(keys[index]), index)) return;
    },
    get: (key) => (hidden.has(key) || Object.hasOwn(object, key as string) ? { value: at(key) } : null),
  };
}

/** Whether it is an object of the engine's, such as a collector or a store, and not the program's or the language's. */
export function isEngines(value: unknown): boolean {
  const type = typeof value === 'object' && value !== null && classIn(prototypesOf(value));
  return (
    !!type && !isProgramsClass(type) && !/\[native code\]\s*\}$/.test(Function.prototype.toString.call(type))
  );
}

/** What an object of the engine's is shown as. Anything else is shown as itself. */
export function asShown(given: unknown): unknown {
  const value = behindProxy(given);
  if (typeof value !== 'object' || value === null) return value;
  const chain = prototypesOf(value);
  const view = views.get(chain.find((level) => views.has(level)) as object);
  return view && !factsOf(classIn(chain) as object) ? asShown(view(value as never)) : value;
}

/** The fields that one of the engine's classes shows for a subclass, as a topic spout does its offsets. */
export function inheritedFields(instance: object): NamedValues {
  const view = views.get(prototypesOf(instance).find((level) => views.has(level)) as object);
  return view ? fieldsOf(view(behindProxy(instance) as never) as object) : [];
}

/** Null for a primitive, and for an object that cannot be looked into. A class holds its static fields. */
export function holderOf(given: unknown): Holder | null {
  const original = behindProxy(given);
  if (typeof original !== 'object' && typeof original !== 'function') return null;
  if (typeof original === 'function')
    return factsOf(original) ? objectHolder(nameOf(original), original) : null;
  const value = asShown(original);
  if (typeof value !== 'object' || value === null) return null;
  const chain = prototypesOf(value);
  const type = classIn(chain);
  const isPlain = type === undefined || type === Object || type === Array;
  const name = value !== original ? classNameOf(original as object) : isPlain ? '' : nameOf(type);
  if (Array.isArray(value))
    return value.length > LONGEST_DENSE
      ? objectHolder(nameOf(type), value)
      : listHolder(name, value.length, (index) => ownValue(value, index));
  if (ArrayBuffer.isView(value)) {
    const length = builtIn<number>(Object.getPrototypeOf(Uint8Array.prototype), 'length', value);
    return length === undefined ? null : listHolder(name, length, (index) => (value as Uint8Array)[index]);
  }
  if (chain.includes(Map.prototype)) return tableHolder('map', name, value);
  if (chain.includes(Set.prototype)) return tableHolder('set', name, value);
  if ([Date, RegExp, Error].some(({ prototype }) => chain.includes(prototype))) return null;
  if (isPlain && value !== original) return { ...objectHolder(name, value), hasParts: true };
  return isPlain || isProgramsClass(type) ? objectHolder(name, value) : null;
}
