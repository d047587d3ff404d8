import { expect, test } from 'vitest';
import { Cores } from './cores';

test.each([ArrayBuffer, SharedArrayBuffer])(
  'small jobs delay the work that queues behind them, and leave no mark on cores that have since been idle (%#)',
  (Memory) => {
    const cores = new Cores(new Memory(Cores.bytesFor(2)));
    expect([cores.reserve(0, 10), cores.reserve(0, 20)]).toEqual([10, 20]);
    cores.steal(4);
    expect(cores.reserve(5, 1)).toBe(13);
    expect(cores.usedMs(5)).toBe(10);
    expect(cores.reserve(100, 1)).toBe(101);
    expect(cores.usedMs(200)).toBe(36);
  },
);
