import { expect, test } from 'vitest';
import { Pace } from './pace';

const frame = (timeMs, unseenTuples = 0) => ({
  paused: false,
  seekingMs: null,
  moment: { timeMs },
  storm: { traces: { hops: [], unseenTuples } },
  log: [],
  actions: [],
});

test('a quiet Live run is drawn once a second, until a tuple moves', () => {
  const pace = new Pace('live');
  const rests = [frame(1000), frame(2400), frame(3010, 1), frame(4000)].map((one) => pace.restAfter(one, 1));
  expect(rests).toEqual([125, 610, 125, 125]);
});

test('slow motion is not mistaken for quiet', () => {
  expect(new Pace('simulated').restAfter(frame(9000), 0.1)).toBe(125);
  expect(new Pace('simulated').restAfter(frame(9000), 1)).toBe(1010);
});

test('a paused run is drawn again only when a frame differs, or brings a line for the log', () => {
  const pace = new Pace('live');
  const paused = (timeMs, log = []) => ({ ...frame(timeMs), paused: true, log });
  const frames = [paused(1), paused(1), paused(2), paused(2, ['a']), paused(2, ['a'])];
  expect(frames.map((one) => [pace.isNews(one), pace.restAfter(one, 1)])).toEqual([
    [true, 250],
    [false, 1000],
    [true, 250],
    [true, 250],
    [true, 250],
  ]);
});
