import 'fake-indexeddb/auto';
import { expect, test } from 'vitest';
import { msg } from '../../kernel/message';
import { newId } from '../../workspace/draft';
import { Database } from '../../workspace/storage/database';
import { ANSWERS, handInBy } from '../testing/class';
import { fileTogether, keptElsewhere, Pile, tableOf } from './pile';
import { isRepeat } from './sheet';

const answer = (student, lesson = 'week-1') => ({
  path: `${student}.json`,
  student,
  handIn: handInBy(student, ANSWERS.right, { lesson }),
});
const damaged = (student) => ({ path: 'x.json', student, handIn: null, fault: msg('No'), isStray: false });
const names = (filed) => filed.map(({ student }) => student).sort();

function twoTabs() {
  const name = newId();
  return [new Pile(new Database(name)), new Pile(new Database(name))];
}

test('answers and refusals come back whole, from every tab that added some, until they are discarded', async () => {
  const [one, other] = twoTabs();
  const first = fileTogether([answer('王芳'), damaged('Dan')], null);
  const second = fileTogether([answer('Ольга')], null);
  await Promise.all([one.add(first), other.add(second)]);
  const back = await other.read();
  expect(new Set(back)).toEqual(new Set([...first, ...second]));
  expect(back.filter((kept) => isRepeat(kept, damaged('Dan')))).toHaveLength(1);
  await one.discard(first);
  expect(await other.read(back)).toEqual(second);
});

test('a mark is kept only for the checks that gave it, and goes with its answer', async () => {
  const [one, other] = twoTabs();
  const [filed] = fileTogether([answer('Ana')], null);
  await one.add([filed]);
  for (const points of [0, 6]) {
    await one.keepMark(filed, 'old checks', { points });
    await other.read();
    expect([other.markOf(filed, 'old checks'), other.markOf(filed, 'new checks')]).toEqual([
      { points },
      null,
    ]);
  }
  await one.discard([filed]);
  await other.read();
  expect(other.markOf(filed, 'old checks')).toBeNull();
});

test('each week has a table of its own, with what came in its zip', () => {
  const all = [
    ...fileTogether([damaged('Early')], null),
    ...fileTogether([answer('Ana'), answer('Bo'), damaged('Cy')], null),
    ...fileTogether([answer('Di', 'week-2'), answer('Ed', 'week-2'), answer('Late')], 'week-1'),
    ...fileTogether([damaged('Flo')], 'week-2'),
  ];
  expect(names(tableOf(all, 'week-1'))).toEqual(['Ana', 'Bo', 'Cy', 'Early', 'Late']);
  expect(names(tableOf(all, 'week-2'))).toEqual(['Di', 'Early', 'Ed', 'Flo', 'Late']);
  const refusals = all.filter(({ handIn }) => !handIn);
  expect(names(tableOf(refusals, null))).toEqual(['Cy', 'Early', 'Flo']);
});

test('a late answer keeps its place in its own table when the table that it came to is discarded', () => {
  const second = ['Di', 'Ed'].map((student) => answer(student, 'week-2'));
  const all = [
    ...fileTogether([answer('Ana')], null),
    ...fileTogether([...second, answer('Late'), answer('Lost', 'other'), damaged('Flo')], null),
  ];
  const kept = keptElsewhere(all, tableOf(all, 'week-2'), 'week-2');
  expect(kept).toMatchObject([{ student: 'Late', table: 'week-1' }]);
  expect(keptElsewhere(all, tableOf(all, 'week-1'), 'week-1')).toEqual([]);
});
