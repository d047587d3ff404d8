import { expect, test } from 'vitest';
import { LocalPort } from './local-port';

function openPort() {
  const [answer, heard] = [{}, []];
  const world = { serve: ({ key }, reply) => (answer[key] = () => reply({ value: key })) };
  const port = new LocalPort(world, { nowMs: 0, at: (_, callback, given) => callback(given) });
  const ask = (key) => port.request({ key }, ({ value }) => heard.push(`${key} heard ${value}`));
  return { port, ask, answer, heard };
}

test('each call hears its own reply, in whatever order the replies come', () => {
  const { ask, answer, heard } = openPort();
  ask('a');
  ask('b');
  answer.a();
  ask('c');
  ask('d');
  for (const key of 'cbd') answer[key]();
  expect(heard).toEqual(['a heard a', 'c heard c', 'b heard b', 'd heard d']);
});

test('a call that was open when its port closed hears nothing', () => {
  const { port, ask, answer, heard } = openPort();
  ask('a');
  port.close();
  ask('b');
  answer.a();
  expect(heard).toEqual([]);
});
