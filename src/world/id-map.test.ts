import fc from 'fast-check';
import { expect, test } from 'vitest';
import { IdMap } from './id-map';

const ODD_KEYS = [
  -0,
  -1,
  0.5,
  NaN,
  Infinity,
  2 ** 22 - 1,
  2 ** 22,
  2 ** 32,
  2 ** 32 + 1,
  '1',
  'length',
  '__proto__',
];

test('it holds what a Map would, in the same order, whatever the keys', () => {
  const key = fc.oneof(fc.nat(20), fc.constantFrom(...ODD_KEYS));
  fc.assert(
    fc.property(fc.array(key, { maxLength: 60, size: 'max' }), (keys) => {
      const [map, model] = [new IdMap(), new Map()];
      keys.forEach((key, place) => {
        expect([map.has(key), map.get(key)]).toEqual([model.has(key), model.get(key)]);
        map.set(key, { place });
        model.set(key, { place });
      });
      expect(map.values()).toEqual([...model.values()]);
      expect([map.size, map.keys(), [...map]]).toEqual([model.size, [...model.keys()], [...model]]);
    }),
    { seed: 1, numRuns: 60 },
  );
});
