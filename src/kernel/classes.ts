/** What the compiler knows of a program's classes, and reflection does not. */
import { prototypesOf } from './proxies';
import type { SourceLocation } from './source';

interface ClassFacts {
  location: SourceLocation;
  /** Whether it is written where its methods can see variables other than the module's. */
  isNested: boolean;
  /** Gives the `#private` fields that the class itself declares, or null for an object that lacks them. */
  readPrivate?: (instance: object) => Record<string, unknown> | null;
  writePrivate?: (instance: object, fields: Record<string, unknown>) => void;
  /** Whether its objects have what only its constructor can give: `#private` members, or arrow functions in fields. */
  takesBlank: boolean;
  /** The names after its `implements`. */
  interfaces: string[];
}

/** Given to a constructor that takes it, this makes the object and runs none of the program's code. */
export const BLANK = Symbol('blank');

const facts = new WeakMap<object, ClassFacts>();
const writtenMembers = new WeakMap<object, unknown[]>();

export function describeClass(type: object, described: ClassFacts): void {
  facts.set(type, described);
  writtenMembers.set(type, membersOf((type as { prototype: object }).prototype));
}

function membersOf(prototype: object): unknown[] {
  const members = Object.values(Object.getOwnPropertyDescriptors(prototype));
  return [Object.getPrototypeOf(prototype), ...members.map(({ value, get }) => get ?? value)];
}

/** Whether an object's methods are still those in the text of its classes. */
export function isAsWritten(instance: object): boolean {
  const prototype = Object.getPrototypeOf(instance);
  for (let level = prototype; writtenMembers.has(level?.constructor); level = Object.getPrototypeOf(level)) {
    const [written, now] = [writtenMembers.get(level.constructor) as unknown[], membersOf(level)];
    if (now.length !== written.length || now.some((member, index) => member !== written[index])) return false;
  }
  return !Object.getOwnPropertyNames(instance).some(
    (name) => typeof Reflect.get(instance, name) === 'function' && prototype !== null && name in prototype,
  );
}

/** Undefined for a class that the program did not write. */
export function factsOf(type: object): ClassFacts | undefined {
  return facts.get(type);
}

/** Only a plain function's prototype can be replaced, and the engine has classes alone. */
export function isProgramsClass(type: object): boolean {
  return factsOf(type) !== undefined || Boolean(Object.getOwnPropertyDescriptor(type, 'prototype')?.writable);
}

/** Where the class of an object is written, if the program wrote it. */
export function classLocation(instance: object): SourceLocation | null {
  return facts.get(instance.constructor)?.location ?? null;
}

/** Those of an object's classes that the program wrote, the base first. */
export function classesOf(instance: object): [type: new (blank: symbol) => object, facts: ClassFacts][] {
  const classes: ReturnType<typeof classesOf> = [];
  for (const level of prototypesOf(instance)) {
    const type = Object.getOwnPropertyDescriptor(level, 'constructor')?.value;
    const known = facts.get(type);
    if (known) classes.unshift([type, known]);
  }
  return classes;
}

/** An object's `#private` fields, inherited ones included. It runs none of the program's own code. */
export function privateFields(instance: object): [name: string, value: unknown][] {
  return classesOf(instance).flatMap(([, { readPrivate }]) => Object.entries(readPrivate?.(instance) ?? {}));
}
