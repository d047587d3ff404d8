/** What a condition may do with a program's values. None of it changes anything, or runs any of the program's code. */
import { running } from '../../kernel/actor';
import { privateFields } from '../../kernel/classes';
import { builtIn, ownValue } from '../../kernel/inspect/holder';
import { lineOf } from '../../kernel/inspect/line';
import { MessageError } from '../../kernel/language';
import { msg } from '../../kernel/message';
import { behindProxy, prototypesOf } from '../../kernel/proxies';
import { Tuple } from '../../storm/api/tuple';
import { TupleWindow } from '../../storm/windows/tuple-window';

type Callable = (...given: unknown[]) => unknown;

const TEXT_METHODS =
  /^(at|charAt|charCodeAt|endsWith|includes|indexOf|lastIndexOf|slice|split|startsWith|substring|to(Lower|Upper)Case|trim|toFixed|toString)$/;
const TUPLE_METHODS = /^(get\w+|size|contains|fieldIndex)$/;

/** The functions that a condition has made itself, which are the only ones that it may pass to `some` and the like. */
export const ownFunctions = new WeakSet<object>();

export function refuseCall(name: string): never {
  throw new MessageError(
    msg('A condition may only look at values, so that it cannot change the run. It cannot call {name}.', {
      name,
    }),
  );
}

/** Turning an object into a text or a number would call its own methods. */
export function primitive(value: unknown): never {
  if (Object(value) !== value) return value as never;
  throw new MessageError(
    msg('{value} is not a text or a number. Use one of its fields.', { value: lineOf(value) }),
  );
}

function refuseEmpty(holder: unknown, name: string): void {
  if (holder === null || holder === undefined)
    throw new MessageError(msg('It cannot read {name} of {value}.', { name, value: String(holder) }));
}

export function fieldOf(given: unknown, key: PropertyKey, isPrivate: boolean): unknown {
  refuseEmpty(given, String(key));
  const holder = behindProxy(Object(given));
  if (isPrivate) return privateFields(holder).findLast(([name]) => name === key)?.[1];
  for (const level of [holder, ...prototypesOf(holder)]) {
    const field = Object.getOwnPropertyDescriptor(level, key);
    if (!field) continue;
    if (!field.get) return field.value;
    const isBuiltIn = [Map.prototype, Set.prototype, Object.getPrototypeOf(Uint8Array.prototype)].includes(
      level,
    );
    return isBuiltIn ? builtIn(level, key, holder) : refuseCall(String(key));
  }
  return undefined;
}

function callOf(prototype: object, name: string, receiver: unknown, given: unknown[]): unknown {
  const method = Reflect.get(prototype, name);
  return typeof method === 'function' ? Reflect.apply(method, receiver, given) : refuseCall(name);
}

const FLAGS = { i: 'ignoreCase', m: 'multiline', s: 'dotAll', u: 'unicode', v: 'unicodeSets', y: 'sticky' };

function copyOfPattern(pattern: RegExp): RegExp {
  const flags = Object.entries(FLAGS).flatMap(([flag, name]) =>
    builtIn(RegExp.prototype, name, pattern) ? flag : [],
  );
  return new RegExp(builtIn<string>(RegExp.prototype, 'source', pattern) ?? '', flags.join(''));
}

/** It calls the built-in's own method, even where a subclass has another of that name. */
export function callMethod(given: unknown, name: string, values: unknown[]): unknown {
  refuseEmpty(given, name);
  const receiver = behindProxy(given);
  if (Object(receiver) !== receiver)
    return TEXT_METHODS.test(name)
      ? callOf(Object(receiver), name, receiver, values.map(primitive))
      : refuseCall(name);
  const chain = prototypesOf(receiver as object);
  const [first, ...rest] = values;
  if (Array.isArray(receiver)) {
    const takesFunction =
      /^(some|every|find|findIndex|filter|map)$/.test(name) && ownFunctions.has(first as object);
    if (!takesFunction && !/^(includes|indexOf|at)$/.test(name)) refuseCall(name);
    const items = Array.from({ length: receiver.length }, (_, index) => ownValue(receiver, index));
    return callOf(Array.prototype, name, items, [
      name === 'at' ? primitive(first) : first,
      ...rest.map(primitive),
    ]);
  }
  if (chain.includes(Tuple.prototype) && TUPLE_METHODS.test(name)) {
    // A tick notices how it is read, for a finding, so a plain copy is read instead.
    const { stream, values: own, sourceTask, targetTask } = receiver as Tuple;
    return callOf(
      Tuple.prototype,
      name,
      new Tuple(stream, own, sourceTask, targetTask),
      values.map(primitive),
    );
  }
  if (chain.includes(TupleWindow.prototype)) {
    const parts = TupleWindow.partsOf(receiver as TupleWindow);
    return Object.hasOwn(parts, name) ? parts[name] : refuseCall(name);
  }
  if (chain.includes(Map.prototype) && /^(get|has)$/.test(name))
    return callOf(Map.prototype, name, receiver, values);
  if (chain.includes(Set.prototype) && name === 'has') return callOf(Set.prototype, name, receiver, values);
  if (chain.includes(Date.prototype) && name === 'getTime') return callOf(Date.prototype, name, receiver, []);
  // A copy has the same pattern and flags, and testing it leaves the original's lastIndex alone.
  if (chain.includes(RegExp.prototype) && name === 'test')
    return copyOfPattern(receiver as RegExp).test(primitive(first));
  return refuseCall(name);
}

function ofPrimitives(call: unknown): Callable {
  return (...given) => (call as Callable)(...given.map(primitive));
}

function membersOf(owner: string, from: object, names: string[]): Record<string, Callable> {
  return Object.fromEntries(names.map((name) => [`${owner}.${name}`, ofPrimitives(Reflect.get(from, name))]));
}

/** By their names as a condition writes them. */
export const FUNCTIONS: Record<string, Callable> = {
  ...membersOf('Math', Math, ['abs', 'ceil', 'floor', 'max', 'min', 'round', 'sign', 'sqrt', 'trunc']),
  Number: ofPrimitives(Number),
  String: ofPrimitives(String),
  isNaN: ofPrimitives(isNaN),
  'Number.isNaN': Number.isNaN,
  'Number.isFinite': Number.isFinite,
  'Number.isInteger': Number.isInteger,
  'Array.isArray': (value) => Array.isArray(behindProxy(value)),
  'Object.keys': (value) => Object.keys(behindProxy(value) as object),
  'Date.now': () => Math.floor(running.actor.process.host.nowMs),
  'TupleUtils.isTick': (tuple) => tuple instanceof Tuple && tuple.stream.isTick,
};
