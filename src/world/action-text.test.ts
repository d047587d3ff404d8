import { expect, test } from 'vitest';
import { formatTimedAction, parseTimedAction } from './action-text';

test.each([
  '0 activate',
  '1.5 deactivate',
  '2 kill',
  '2 kill -w 0',
  '12.345 rebalance -w 5 -n 4 -e split=8 -e "my count=2"',
  '3 stop nimbus',
  '3 start supervisor:2',
  '4 add-node',
  '5 freeze worker:1 40',
  '6 rate "注文 \\"log\\"" 0.5',
  '7 latency ledger 250',
  '8 errors ledger 0.25',
  '9 stop store:ledger',
  '9 start "store:my ledger"',
])('"%s" reads back as it is written', (text) => {
  expect(formatTimedAction(parseTimedAction(text))).toBe(text);
});

test.each([
  ['1 storm activate box-office', '1 activate'],
  ['1 storm deactivate', '1 deactivate'],
  ['1 storm kill box-office -w 0', '1 kill -w 0'],
  ['1 storm rebalance box-office -w 10 -n 2 -e issue=6', '1 rebalance -w 10 -n 2 -e issue=6'],
  ['1 storm rebalance box-office \\\n  -e issue=6', '1 rebalance -e issue=6'],
  ['1 storm rebalance -w 2 box-office', '1 rebalance -w 2'],
])('Storm’s own form "%s" is read', (text, short) => {
  expect(formatTimedAction(parseTimedAction(text))).toBe(short);
});

test.each([
  ['1 storm rebalance box-office issue=6', '-e ID=N'],
  ['stop worker:1', 'begins with its time'],
  ['-1 kill', 'begins with its time'],
  ['1 rebalence', "Did you mean 'rebalance'"],
  ['10', 'with quotes around both'],
  ['1 crash worker:1', "no action 'crash'. The actions are"],
  ['1 kill worker:1', 'write: stop worker:1'],
  ['1 stop', 'stop TARGET'],
  ['1 stop bolt:1', 'A target is nimbus'],
  ['1 freeze node:1 5', 'Only a worker'],
  ['1 rebalance -n 0', 'from 1 to 32'],
  ['1 rebalance -e split', '-e ID=N'],
  ['1 kill -n 2', 'kill [-w SECONDS]'],
  ['1 errors ledger 5', 'from 0 to 1'],
  ['1 stop store:', 'store:NAME'],
  ['1 rate orders fast', "not 'fast'"],
])('"%s" is refused', (text, cause) => {
  expect(() => parseTimedAction(text)).toThrow(cause);
});
