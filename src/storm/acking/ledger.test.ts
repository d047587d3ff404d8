import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Random } from '../../kernel/random';
import { TICKS } from '../api/stream';
import { Tuple } from '../api/tuple';
import { anchorToAll } from './anchor';
import { Ledger, verdictOn } from './ledger';

const SPOUT = 7;

/** Grows tuples from several roots, each anchored to some earlier ones, and returns all that the acker would be told. */
function forest(seed, roots, parentPicks: number[][], failedPick) {
  const random = new Random(seed);
  const messages: any[] = [];
  const tuples: Tuple[] = [];
  const add = (anchors) => tuples.push(Object.assign(new Tuple(TICKS, [], 0, 0), { anchors }));
  for (let n = 0; n < roots; n++) {
    const anchor = {
      rootHigh: random.int31(),
      rootLow: random.int31(),
      xorHigh: random.int31(),
      xorLow: random.int31(),
      next: null,
    };
    messages.push({ ...anchor, kind: 'init', sourceTask: SPOUT });
    add(anchor);
  }
  for (const picks of parentPicks)
    add(anchorToAll([...new Set(picks.map((pick) => tuples[pick % tuples.length]))], random));
  tuples.forEach((tuple, index) => {
    const fails = failedPick !== null && index === failedPick % tuples.length;
    for (let anchor = tuple.anchors; anchor; anchor = anchor.next) {
      messages.push({
        ...anchor,
        sourceTask: 1,
        ...(fails ? { kind: 'fail', xorHigh: 0, xorLow: 0 } : { kind: 'ack' }),
      });
    }
  });
  return random.shuffle(messages);
}

test('in any order of messages, a tree is acked just when all its tuples are, and failed as soon as one is', () => {
  const picks = fc.array(fc.array(fc.nat(), { minLength: 1, maxLength: 3 }), { maxLength: 60, size: 'max' });
  fc.assert(
    fc.property(
      fc.integer(),
      fc.integer({ min: 1, max: 150 }),
      picks,
      fc.option(fc.nat(), { freq: 2 }),
      (...shape) => {
        const messages = forest(...shape);
        const ledger = new Ledger();
        const ended = new Set();
        messages.forEach((message, index) => {
          const ofTree = (other) => other.rootHigh === message.rootHigh && other.rootLow === message.rootLow;
          const heard = messages
            .slice(0, index + 1)
            .filter(ofTree)
            .map(({ kind }) => kind);
          const complete = heard.length === messages.filter(ofTree).length;
          const open = heard.includes('init') && !ended.has(message.rootLow);
          const expected = !open ? null : heard.includes('fail') ? 'fail' : complete ? 'ack' : null;
          const tree = ledger.record(message, 0);
          expect(verdictOn(tree)).toBe(expected);
          if (expected) ended.add(message.rootLow);
        });
        expect(ended.size).toBe(shape[1]);
      },
    ),
    { seed: 1, numRuns: 60 },
  );
});

test('a tree is forgotten at the third rotation, unless its timeout is reset', () => {
  const ledger = new Ledger();
  const about = (rootLow, kind, xorHigh = 0) => ({
    kind,
    sourceTask: SPOUT,
    rootHigh: 2,
    rootLow,
    xorHigh,
    xorLow: 0,
  });
  ledger.record(about(1, 'init', 5), 0);
  ledger.record(about(2, 'init', 5), 0);
  ledger.rotate();
  ledger.rotate();
  ledger.record(about(2, 'reset'), 0);
  expect(ledger.size).toBe(2);
  ledger.rotate();
  expect(verdictOn(ledger.record(about(1, 'ack', 5), 0))).toBeNull();
  expect(verdictOn(ledger.record(about(2, 'ack', 5), 0))).toBe('ack');
});
