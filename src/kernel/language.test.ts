import { expect, test } from 'vitest';
import { ENGLISH, inEnglish, Language } from './language';
import { msg, quotedNames, sentences, timeSpan } from './message';

test('a message takes counts, other messages and lists as values', () => {
  const text = msg('{count, plural, one {# tuple} other {# tuples}} waited {time} in {bolts}.', {
    count: 1200,
    time: timeSpan(12_540),
    bolts: quotedNames(['a', 'b', 'c']),
  });
  expect(inEnglish(structuredClone(text))).toBe("1,200 tuples waited 12.5 s in 'a', 'b' and 'c'.");
});

test('English that has no translation keeps its own plurals', () => {
  const tuples = (count) => msg('{count, plural, one {# tuple} other {# tuples}}', { count });
  expect(new Language('ja').say(tuples(1))).toBe('1 tuple');
  expect(new Language('ru').say(tuples(21))).toBe('21 tuples');
});

test('a value is never read as markup or as a pattern', () => {
  const name = '<b>{x}</b>';
  expect(ENGLISH.parts(msg('Open <code>{name}</code>', { name }))).toEqual([
    'Open ',
    { tag: 'code', parts: [name] },
  ]);
  expect(inEnglish(name)).toBe(name);
});

test('markup inside a value that is a message is kept', () => {
  const parts = ENGLISH.parts(sentences(msg('Call <code>ack</code>.'), false, msg('<b>Now</b>')));
  expect(parts).toEqual(['Call ', { tag: 'code', parts: ['ack'] }, '.', ' ', { tag: 'b', parts: ['Now'] }]);
});

test.each([
  [0.2504, '0.25 ms'],
  [340.4, '340 ms'],
  [1000, '1 s'],
])('%d ms reads as %s', (ms, text) => expect(inEnglish(timeSpan(ms))).toBe(text));

test('a message can be a value inside markup', () => {
  expect(inEnglish(msg('It took <b>{time}</b>.', { time: timeSpan(1500) }))).toBe('It took 1.5 s.');
});
