/** What stands in for the runtime's globals inside a program, so that a run depends only on its seed and its clock. */
import { running } from '../../kernel/actor';
import { debugging } from '../../kernel/debugging';
import { quoting } from '../../kernel/language';
import { tableOf, tableText } from '../../kernel/log-table';
import { ProgramPromise } from '../../kernel/promises/promise';
import { ProgramProxy } from '../../kernel/proxies';
import { show } from '../../kernel/text';
import { pinToUtc, ProgramDate, programIntl, programPerformance } from './clock';
import { programTimers } from './timers';

export const GLOBAL_NAMES = [
  'console',
  'Date',
  'Intl',
  'Temporal',
  'Math',
  'Promise',
  'Proxy',
  'performance',
  'crypto',
  'setTimeout',
  'setInterval',
  'clearTimeout',
  'clearInterval',
  'queueMicrotask',
  'globalThis',
  'self',
] as const;

export type ProgramGlobals = Record<(typeof GLOBAL_NAMES)[number], unknown>;

const PLACEHOLDER = /%[sdifoOjc%]/g;

function textOf(value: unknown): string {
  return typeof value === 'string' ? value : show(value);
}

function lineFrom(values: unknown[]): string {
  const [first, ...rest] = values;
  const fill = (mark: string): string => {
    if (mark === '%%' && values.length > 1) return '%';
    if (rest.length === 0) return mark;
    const text = textOf(rest.shift());
    // A style means nothing in the log.
    return mark === '%c' ? '' : text;
  };
  const head = typeof first === 'string' ? first.replace(PLACEHOLDER, fill) : first;
  return values.length === 0 ? '' : [head, ...rest].map(textOf).join(' ');
}

function log(...values: unknown[]): void {
  const { process, component, task } = running.actor;
  process.reporter.log(component, task, quoting(lineFrom(values), values.at(-1)));
}

function table(...values: unknown[]): void {
  const { process, component, task } = running.actor;
  const made = tableOf(values[0], values[1]);
  if (made) process.reporter.log(component, task, tableText(made), made);
  else log(...values);
}

const LOGGERS = ['log', 'info', 'warn', 'error', 'debug', 'trace', 'dir', 'group', 'groupCollapsed'];

function programConsole(): object {
  const counts = new Map<string, number>();
  const startsMs = new Map<string, number>();
  const timeLog = (label = 'default'): void => {
    const startMs = startsMs.get(label);
    if (startMs !== undefined) log(`${label}: ${(programPerformance.now() - startMs).toFixed(3)} ms`);
  };
  return {
    ...Object.fromEntries(LOGGERS.map((name) => [name, log])),
    table,
    groupEnd(): void {},
    clear(): void {},
    assert(holds: unknown, ...values: unknown[]): void {
      if (holds) return;
      const text = lineFrom(values);
      // eslint-disable-next-line teacup/no-loose-text -- the console's own words
      log('Assertion failed', ...(values.length > 0 ? [text] : []));
      debugging.listener?.happened({ kind: 'assert', text });
    },
    count: (label = 'default'): void =>
      log(`${label}: ${counts.set(label, (counts.get(label) ?? 0) + 1).get(label)}`),
    countReset: (label = 'default'): void => void counts.delete(label),
    time: (label = 'default'): void => void startsMs.set(label, programPerformance.now()),
    timeLog,
    timeEnd(label = 'default'): void {
      timeLog(label);
      startsMs.delete(label);
    },
  };
}

const programMath: Math = Object.assign(Object.create(Math), {
  random: () => running.actor.process.random.fraction(),
});

const programCrypto = {
  getRandomValues<View extends ArrayBufferView>(view: View): View {
    const bytes = new Uint8Array(view.buffer, view.byteOffset, view.byteLength);
    bytes.set(bytes.map(() => running.actor.process.random.int32()));
    return view;
  },
  randomUUID: (): string =>
    'xxxxxxxx-xxxx-4xxx-yxxx-xxxxxxxxxxxx'.replace(/[xy]/g, (mark) => {
      const { random } = running.actor.process;
      return (mark === 'x' ? random.below(16) : 8 + random.below(4)).toString(16);
    }),
};

/** For one evaluation. What it puts on `globalThis` stays in its own worker, even where workers share a thread. */
export function programGlobals(): ProgramGlobals {
  pinToUtc();
  const own = {
    console: programConsole(),
    Date: ProgramDate,
    Intl: programIntl,
    // Only some runtimes have it, and it would tell the real time.
    Temporal: undefined,
    Math: programMath,
    Promise: ProgramPromise,
    Proxy: ProgramProxy,
    performance: programPerformance,
    crypto: programCrypto,
    ...programTimers(),
  };
  const scope: object = new Proxy(own, {
    get: (target, name) => Reflect.get(Object.hasOwn(target, name) ? target : globalThis, name),
  });
  return Object.assign(own, { globalThis: scope, self: scope });
}
