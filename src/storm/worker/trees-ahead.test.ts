import { expect, test } from 'vitest';
import { Random } from '../../kernel/random';
import { RootIds } from '../acking/ids';
import { Ledger, verdictOn } from '../acking/ledger';
import { TICKS } from '../api/stream';
import { Tuple } from '../api/tuple';
import { AckMessage, MessageQueue } from './message';
import { readTreesAhead } from './trees-ahead';

test('reading ahead loses no tree and no message, with a tick and an unknown tree among them', () => {
  const random = new Random(1);
  const ids = new RootIds(random, 1);
  const ledger = new Ledger();
  const about = (kind, [high, low]) => new AckMessage(kind, TICKS, 1, 2, high, low, 3, 4, 0);
  const [unknown, ...roots] = Array.from({ length: 6001 }, (): [number, number] => [
    ids.nextHigh(),
    random.int31(),
  ]);
  for (const root of roots) ledger.record(about('init', root), 0);
  const inbox = new MessageQueue();
  inbox.push(new Tuple(TICKS, [30], -1, 2));
  for (const root of [unknown, ...random.shuffle(roots)]) inbox.push(about('ack', root));

  let acked = 0;
  for (let calls = 0; inbox.size > 0; calls++) {
    if (calls % 500 === 0) readTreesAhead(ledger.trees, inbox, 2000);
    const message = inbox.shift();
    if (message instanceof AckMessage && verdictOn(ledger.record(message, 0)) === 'ack') acked++;
  }
  expect(acked).toBe(6000);
  expect(ledger.size).toBe(1);
});
