/** A program's `Date` and `performance`: the run clock, in UTC and in English wherever it runs. */
import { running } from '../../kernel/actor';

function runClockMs(): number {
  return running.pinnedClockMs ?? running.actor.process.host.readClockMs();
}

function now(): number {
  return Math.floor(running.actor.process.host.epochMs + runClockMs());
}

const ISO_TIME = /^[-+\d]+T[\d:.]+$/i;
const HAS_ZONE =
  /^[-+]?\d{4,6}(-\d\d){0,2}$|:\d\d(\.\d+)?\s*([ap]m\s*)?(Z|[-+]\d)|\b(GMT|UTC?|[ECMP][SD]T)\b/i;

/** A text that names no zone would be read in the machine's own. */
function parse(given: unknown): number {
  const text = String(given).trim();
  if (ISO_TIME.test(text)) return Date.parse(`${text}Z`);
  return Date.parse(HAS_ZONE.test(text) ? text : `${text} UTC`);
}

function timeOf(parts: unknown[]): unknown {
  if (parts.length === 0) return now();
  if (parts.length > 1) return Date.UTC(...(parts as [number]));
  return typeof parts[0] === 'string' ? parse(parts[0]) : parts[0];
}

function RunDate(...parts: unknown[]): Date | string {
  if (!new.target) return new Date(now()).toString();
  return Reflect.construct(Date, [timeOf(parts)], new.target);
}

export const ProgramDate = Object.assign(RunDate, {
  prototype: Date.prototype,
  now,
  parse,
  UTC: Date.UTC,
});

export const programPerformance = { now: runClockMs };

/** People also ask for the machine's own with `[]` and with `'default'`. */
function localeOf(given: unknown): unknown {
  if (given === undefined || given === 'default') return 'en-US';
  return Array.isArray(given) && given.length === 0 ? 'en-US' : given;
}

function inUtc(options: unknown): object {
  return { ...(options as object), timeZone: (options as { timeZone?: string })?.timeZone ?? 'UTC' };
}

type Formatter = new (locale?: unknown, options?: object) => object;

/** A formatter's locale and zone default to the machine's, and its date to the real one. */
function pinned(Original: Formatter): Formatter {
  const make = (_: unknown, [locale, options]: unknown[]): object => {
    const formatter = new Original(localeOf(locale), inUtc(options));
    if (!(formatter instanceof Intl.DateTimeFormat)) return formatter;
    for (const name of ['format', 'formatToParts'] as const) {
      const format = formatter[name].bind(formatter);
      Object.defineProperty(formatter, name, { value: (date = now()) => format(date) });
    }
    return formatter;
  };
  return new Proxy<Formatter>(Original, {
    construct: make,
    apply: (target, _, given) => make(target, given),
  });
}

export const programIntl: unknown = new Proxy(Intl, {
  get(intl, name) {
    const member = Reflect.get(intl, name);
    return member?.supportedLocalesOf ? pinned(member) : member;
  },
});

type Method = (this: unknown, ...given: unknown[]) => unknown;
let isPinned = false;

/** Changes the built-in prototypes, for the whole thread: dates also come out of the codec, and out of stores. */
export function pinToUtc(): void {
  if (isPinned) return;
  isPinned = true;
  const dates = Date.prototype as unknown as Record<string, Method>;
  for (const name of Object.getOwnPropertyNames(dates).filter((method) => /^[gs]etUTC/.test(method))) {
    dates[name.replace('UTC', '')] = dates[name];
  }
  dates.getTimezoneOffset = () => 0;
  Date.prototype.toString = Date.prototype.toUTCString;
  Date.prototype.toDateString = function () {
    return this.toUTCString().replace(/, (\d+) (\w+) (\S+) .*/, ' $2 $1 $3');
  };
  Date.prototype.toTimeString = function () {
    return this.toUTCString().replace(/.* (\S+) GMT/, '$1 GMT+0000');
  };
  const { localeCompare } = String.prototype as unknown as Record<string, Method>;
  String.prototype.localeCompare = function (other: string, locale?: unknown, options?: unknown) {
    return localeCompare.call(this, other, localeOf(locale), options) as number;
  };
  const inEnglish = (prototype: Record<string, Method>, name: string): void => {
    const original = prototype[name];
    prototype[name] = function (locale, options) {
      return original.call(this, localeOf(locale), inUtc(options));
    };
  };
  for (const name of ['toLocaleString', 'toLocaleDateString', 'toLocaleTimeString']) inEnglish(dates, name);
  for (const { prototype } of [Number, BigInt])
    inEnglish(prototype as unknown as Record<string, Method>, 'toLocaleString');
}
