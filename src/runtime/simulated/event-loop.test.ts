import fc from 'fast-check';
import { expect, test } from 'vitest';
import { EventLoop } from './event-loop';
import { SimulatedHost } from './simulated-host';

test('turns and timers come earliest first, and in order of arrival when their times are equal', () => {
  const event = fc.record({ isTurn: fc.boolean(), timeMs: fc.nat(24).map((n) => n / 4) });
  const rounds = fc.array(fc.array(event, { maxLength: 80, size: 'max' }), { maxLength: 4 });
  fc.assert(
    fc.property(rounds, (rounds) => {
      const loop = new EventLoop(new Int32Array(3));
      const host = new SimulatedHost(loop, null);
      const [fired, planned] = [[], []];
      rounds.forEach((events, round) => {
        for (const { isTurn, timeMs } of events) {
          const one = { dueMs: loop.nowMs + timeMs, place: planned.length };
          const note = () => (fired.push(one), false);
          planned.push(one);
          if (isTurn) host.wake({ host, freeAtMs: one.dueMs, step: note });
          else host.at(one.dueMs, note);
        }
        // What is left over has the next round's events join among it.
        loop.run({ timeMs: 3 * round + 2, events: Infinity, realMs: Infinity }, true);
      });
      loop.run({ timeMs: 100, events: Infinity, realMs: Infinity }, true);
      expect(fired).toEqual(planned.toSorted((one, other) => one.dueMs - other.dueMs));
    }),
    { seed: 1, numRuns: 200 },
  );
});
