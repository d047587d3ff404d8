/** A value as one short line of code. Unlike `console.log`, it runs none of the program's code. */
import { factsOf } from '../classes';
import { behindProxy, prototypesOf } from '../proxies';
import { cut } from '../strings';
import { asShown, builtIn, classNameOf, GETTER, holderOf, nameOf, ownValue } from './holder';
import type { Holder } from './holder';

const LINE_CHARACTERS = 100;
/** A text that stands alone on its row is cut later than one among others. */
const TEXT_CHARACTERS = 1000;
const NESTING = 2;
const NAME = /^#?[A-Za-z_$][\w$]*$|^\d+$/;

function quoted(text: string, characters: number): string {
  return `'${JSON.stringify(cut(text, characters)).slice(1, -1).replaceAll('\\"', '"')}'`;
}

/* eslint-disable teacup/no-loose-text -- These stand for code, as a browser's console writes them. */
function closedLine(value: unknown): string {
  if (value === GETTER) return '[Getter]';
  if (typeof value === 'bigint') return `${value}n`;
  if (typeof value === 'function')
    return `[${factsOf(value) ? 'class' : 'Function'} ${nameOf(value)}]`.replace(' ]', ']');
  if (typeof value !== 'object' || value === null) return Object.is(value, -0) ? '-0' : String(value);
  const chain = prototypesOf(value);
  if (chain.includes(Date.prototype)) return builtIn(Date.prototype, 'toISOString', value) ?? 'Invalid Date';
  if (chain.includes(RegExp.prototype)) return `/${builtIn(RegExp.prototype, 'source', value)}/`;
  const message = chain.includes(Error.prototype) && ownValue(value, 'message');
  return typeof message === 'string' ? `[${classNameOf(value)}: ${message}]` : `[${classNameOf(value)}]`;
}
/* eslint-enable teacup/no-loose-text */

function holderLine({ kind, name, size, each }: Holder, nesting: number): string {
  const items: string[] = [];
  let length = 0;
  if (nesting > 0)
    each((key, value) => {
      const text = innerLine(value, nesting - 1);
      const item =
        kind === 'map'
          ? `${innerLine(key, nesting - 1)} => ${text}`
          : kind === 'object'
            ? `${typeof key === 'string' && NAME.test(key) ? key : innerLine(key, 0)}: ${text}`
            : text;
      items.push(item);
      return (length += item.length + 2) > LINE_CHARACTERS;
    });
  if (items.length < size) items.push('…');
  const body = kind === 'list' ? `[${items.join(', ')}]` : `{${items.join(', ')}}`;
  const count = kind === 'map' || kind === 'set' || (items.length < size && nesting > 0) ? `(${size})` : '';
  return `${name}${count} ${body}`.trimStart();
}

function innerLine(given: unknown, nesting: number, holder = holderOf(given)): string {
  if (holder && typeof behindProxy(given) !== 'function') return holderLine(holder, nesting);
  const value = asShown(given);
  return typeof value === 'string' ? quoted(value, LINE_CHARACTERS) : closedLine(value);
}

/** Give the value's holder if it has been opened already, since listing a large object's keys is slow. */
export function lineOf(value: unknown, holder = holderOf(value)): string {
  if (typeof value === 'string') return quoted(value, TEXT_CHARACTERS);
  return cut(innerLine(value, NESTING, holder), LINE_CHARACTERS);
}

/** A key as its row's label. A text needs no quotes there, unless it would look like something else. */
export function labelOf(key: unknown, isField: boolean): string {
  if (typeof key !== 'string') return lineOf(key);
  const isBare =
    /^\S([^\n]*\S)?$/.test(key.slice(0, LINE_CHARACTERS)) && (isField || Number.isNaN(Number(key)));
  return isBare ? cut(key, LINE_CHARACTERS) : quoted(key, LINE_CHARACTERS);
}
