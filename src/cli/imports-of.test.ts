import { expect, test } from 'vitest';
import { importsOf } from './imports-of';

test('each way to name a module is found, and a comment or a text is not', () => {
  const source = `\uFEFFimport './a';
    import { type B, b } from /* there */ "./b";
    export * from
      '../c';
    const d = await import('./d'), e = require('./e');
    // import './no';
    const text = "from './no'", letters = Array.from('./no'), slash = /'/;
    import rows from './my rides.csv';`;
  expect(importsOf(source)).toEqual(['./a', './b', '../c', './d', './e', './my rides.csv']);
});
