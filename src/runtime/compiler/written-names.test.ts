import { describe, expect, test } from 'vitest';
import { inEnglish } from '../../kernel/language';
import { problemOf } from '../../kernel/source';
import { run } from '../testing/runs';

const LIBRARY = `export const one = 1, table = {}, nothing = undefined; export default () => ({});
export { table as 'a table' };`;
const IMPORTS = `import make, { one, nothing, table as größe, 'a table' as quoted } from './library';
import * as library from './library'; import rides from './rides.csv'; import { Config } from 'storm';`;
const SPARK = "import { Seconds } from 'spark';";

function errorOf(code) {
  const files = { 'main.ts': IMPORTS + code, 'library.ts': LIBRARY, 'rides.csv': 'bike\nred' };
  return run(files, { seconds: 1 }).catch((error) => inEnglish(problemOf(error).message));
}

describe.each([
  ['Storm', ''],
  ['Spark', SPARK],
])('in a program for %s, an exception has the names that were written', (_, head) => {
  test.each([
    ['rides[0].bike.go()', 'rides[0].bike.go is not a function'],
    ['Config.go()', 'Config.go is not a function'],
    ['größe.go()', 'größe.go is not a function'],
    ['quoted.go()', 'quoted.go is not a function'],
    ['library.one()', 'library.one is not a function'],
    ['one()', 'one is not a function'],
    ['make().go()', 'make(...).go is not a function'],
    ['new one()', 'one is not a constructor'],
    ['[...one]', 'one is not iterable'],
    ['[...make()]', 'make is not a function or its return value is not iterable'],
    ['const { a } = nothing', "Cannot destructure property 'a' of 'nothing' as it is undefined."],
    ['let own = {}; (() => own.go())()', 'own.go is not a function'],
    ['new (class { m() { (() => this.go())() } })().m()', 'this.go is not a function'],
    ['(async () => (await 1).go())()', '(intermediate value).go is not a function'],
    ['(async () => [...(await 1)])()', '(intermediate value) is not iterable'],
    ['(async () => [...(await 1).a])()', '(intermediate value).a is not iterable'],
    ['class A extends ((x) => x) {}', 'Class extends value (x) => (x) is not a constructor or null'],
  ])('%s', async (code, message) => {
    expect(await errorOf(head + code)).toBe(`TypeError: ${message}`);
  });

  test.each([
    'try { one() } catch (error) { throw new Error(error.message) }',
    '(async () => one())().catch(({ message }) => { throw new Error(message) })',
  ])('also where the program reads it: %s', async (code) => {
    expect(await errorOf(head + code)).toBe('one is not a function');
  });
});

test("a private field that Spark copies for a task leaves none of the compiler's names", async () => {
  const code = 'new (class { #a = {}; m() { this.#a.go() } })().m()';
  expect(await errorOf(SPARK + code)).toBe('TypeError: (intermediate value).go is not a function');
});
