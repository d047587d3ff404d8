/** The shape of each kind of dot, as SVG path data around the origin: canvas and legend draw the same. */
import type { Hop, HopKind } from '../../../insight/traces/hops';
import { msg } from '../../../kernel/message';
import type { Message } from '../../../kernel/message';
import { isCheckpoint } from '../checkpoints';

export type MarkKind = Exclude<HopKind, `ledger-${string}`> | 'checkpoint';

export function markKindOf(hop: Hop): MarkKind {
  const { kind } = hop;
  if (isCheckpoint(hop)) return 'checkpoint';
  return kind === 'ledger-ack' ? 'ack' : kind === 'ledger-fail' ? 'fail' : kind;
}

export interface Mark {
  name: Message;
  body: string;
  /** Stroked over the body. */
  sign: string;
  tone: 'ok' | 'fail' | 'warn' | 'text' | 'textMuted' | 'accent';
  hollow: boolean;
}

const circle = (radius: number): string =>
  `M${-radius} 0a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0`;
const square = (half: number): string => `M${-half} ${-half}H${half}V${half}H${-half}Z`;
const check = (size: number): string => `M${-size} 0L${-size / 3} ${size * 0.7}L${size} ${-size * 0.7}`;
const cross = (size: number): string =>
  `M${-size} ${-size}L${size} ${size}M${size} ${-size}L${-size} ${size}`;

export const TUPLE_RADIUS = 4.5;

export const MARKS: Record<MarkKind, Mark> = {
  tuple: { name: msg('tuple'), body: circle(TUPLE_RADIUS), sign: '', tone: 'accent', hollow: false },
  checkpoint: { name: msg('checkpoint'), body: 'M-5-7H5V7L0 3L-5 7Z', sign: '', tone: 'text', hollow: false },
  tick: {
    name: msg('tick'),
    body: 'M0-8L8 0L0 8L-8 0Z',
    sign: 'M0-3V.5H2.5',
    tone: 'textMuted',
    hollow: true,
  },
  ack: { name: msg('ack'), body: circle(5.5), sign: check(2.6), tone: 'ok', hollow: true },
  fail: { name: msg('fail'), body: square(5.5), sign: cross(2.4), tone: 'fail', hollow: true },
  init: { name: msg('ack init'), body: square(4), sign: '', tone: 'textMuted', hollow: true },
  acked: { name: msg('tree acked'), body: circle(7.5), sign: check(3.4), tone: 'ok', hollow: false },
  failed: { name: msg('tree failed'), body: square(7), sign: cross(3), tone: 'fail', hollow: false },
  'timed-out': {
    name: msg('timed out'),
    body: 'M0-9L9 7H-9Z',
    sign: 'M0-3V1M0 4v.2',
    tone: 'warn',
    hollow: false,
  },
};
