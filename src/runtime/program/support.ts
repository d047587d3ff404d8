/** What compiled code calls, by the name `$teacup`. */
import { running } from '../../kernel/actor';
import { BLANK, describeClass } from '../../kernel/classes';
import { debugging } from '../../kernel/debugging';
import { exposeModule } from '../../kernel/module-variables';
import { callAsync } from '../../kernel/promises/async-function';
import type { Steps } from '../../kernel/promises/async-function';
import { AsyncLoop, Awaiting, delegate, ProgramAsyncGenerator } from '../../kernel/promises/async-generator';
import { ProgramPromise } from '../../kernel/promises/promise';
import { noteThrown } from '../../kernel/source';
import { restoreNames } from '../../kernel/written-names';
import { VARIABLE_SUPPORT } from '../../spark/variables/task-variables';
import { stillRunning } from '../thread/long-calls';
import { awaitAtTopLevel, runTopLevel } from './top-level';

type Body = (...given: unknown[]) => Steps;
type Runner = (body: Body, self: unknown, given: ArrayLike<unknown>) => unknown;

export const SUPPORT = Object.freeze({
  ...VARIABLE_SUPPORT,
  describeClass,
  BLANK,
  exposeModule: (readers: Record<string, () => unknown>): void =>
    exposeModule(running.actor.process, readers),
  callAsync,
  awaitAtTopLevel,
  runTopLevel,
  AsyncLoop,
  delegate,
  stillRunning,
  debugging,
  debugger: (file: string, line: number): void =>
    debugging.listener?.happened({ kind: 'debugger', location: { file, line } }),
  thrown: (file: string, line: number, value: unknown): unknown => noteThrown(value, () => ({ file, line })),
  restoreNames,
  same: (value: unknown): unknown => value,
  awaiting: (value: unknown): Awaiting => new Awaiting(value),
  callAsyncGenerator: ((body, self, given) =>
    new ProgramAsyncGenerator(Reflect.apply(body, self, given))) as Runner,

  /** `import(specifier)`. */
  later: (load: (specifier: string) => object) => (specifier: string) =>
    ProgramPromise.resolve().then(() => load(specifier)),

  /** A module's own exports come first, and so beat those of an `export *`. */
  exportAll(exports: object, from: object, ...leftOut: string[]): void {
    for (const name of Object.keys(from).filter(
      (one) => !Object.hasOwn(exports, one) && !leftOut.includes(one),
    )) {
      const get = Object.getOwnPropertyDescriptor(from, name)?.get ?? (() => Reflect.get(from, name));
      Object.defineProperty(exports, name, { get, enumerable: true });
    }
  },

  /** Makes an async method of the generator that stands in its place. */
  wrapMethod(holder: Record<string, unknown>, name: string, run: Runner): void {
    const body = holder[name] as Body;
    const method = function (this: unknown, ...given: unknown[]): unknown {
      return run(body, this, given);
    };
    holder[name] = Object.defineProperties(method, { name: { value: name }, length: { value: body.length } });
  },

  /** A prototype through which a generator's `super` reaches that of the method around it. */
  inherited: (get: (key: PropertyKey) => unknown, set: (key: PropertyKey, value: unknown) => void): object =>
    new Proxy({}, { get: (_, key) => get(key), set: (_, key, value) => (set(key, value), true) }),

  /** Adds members to an enum. One with no value takes the next number, and a number leads back to its name. */
  addingTo(members: Record<PropertyKey, unknown>): (name: string, value?: number | string) => unknown {
    let next = 0;
    return (name, value = next) => {
      members[name] = value;
      if (typeof value === 'string') return value;
      members[value] = name;
      next = value + 1;
      return value;
    };
  },
});
