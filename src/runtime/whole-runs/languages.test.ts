import { expect, test } from 'vitest';
import { Language } from '../../kernel/language';
import { problemOf } from '../../kernel/source';
import { compile } from '../compile';
import { wordsOf } from '../../learn/translation/project';
import { run, topology } from '../testing/runs';

const russian = new Language('ru', wordsOf('.', 'ru').messages);
const say = (text) => russian.say(text);

const throwing = (execute, cleanup = '') =>
  topology(`class Broken extends BaseRichBolt { async execute() { ${execute} } cleanup() { ${cleanup} } }
    builder.setSpout('source', () => new Numbers(1, 0, true));
    builder.setBolt('broken', () => new Broken()).shuffleGrouping('source');`);

test("the engine's log lines and a component's last error are in the reader's language", async () => {
  const { log, row } = await run(throwing('sleep(-1)', 'sleep(-2)'), { seconds: 2.9, say });
  expect([log[0].text, row('broken').lastError]).toEqual([
    expect.stringMatching(/^[^:]*[а-я]: .*[а-я].*-2/),
    expect.stringMatching(/^main\.ts:\d+: .*[а-я].*-1/),
  ]);
  expect(Object.keys(log[0])).toEqual(['time', 'component', 'task', 'text']);
});

test('a program sees English in an error that it catches, and a reader does not when it is logged or passed on', async () => {
  const program = throwing(`try { sleep(-1); } catch (cause) {
    console.log(cause.message); console.error('caught', cause); throw new Error('why: ' + cause.message, { cause }); }`);
  const english = 'sleep(ms) must be a number of 0 or more, not -1.';
  expect((await run(program, { seconds: 2 })).lines).toEqual([english, `caught [Error: ${english}]`]);
  const { lines, row } = await run(program, { seconds: 2, say });
  expect(lines).toEqual([english, expect.stringMatching(/^caught \[Error: .*[а-я].*\]$/)]);
  expect(row('broken').lastError).toMatch(/: why: .*[а-я]/);
});

// prettier-ignore
test.each([
  'f(1;', 'a = (;', 'a b', 'f（1）', 'let class', 'let static', '"a', '`a', '/* a', 'a = /a', 'let a; let a',
  'class A { f() { this.#a } }', '1 = 2', 'a = { b = 1 }', '1a', 'return', 'break', '{ import "a" }', 'try {}', 'let [a];',
])('the syntax error in %s is explained in that language', (code) => {
  const { message } = problemOf(errorOf(() => compile({ 'main.ts': code })));
  expect(say(message)).toMatch(/^SyntaxError: [^:]*[а-я]/);
  expect(say(message)).not.toMatch(/undefined|Unexpected|Missing|Invalid/);
});

function errorOf(act) {
  try {
    act();
  } catch (error) {
    return error;
  }
}
