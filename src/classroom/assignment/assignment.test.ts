import { describe, expect, test } from 'vitest';
import { inEnglish } from '../../kernel/language';
import { ANSWER_RECORDERS } from '../../learn/check/recorder';
import { storePack } from '../../learn/pack/format';
import { checkerHere } from '../../learn/testing/checker-here';
import { runnerHere } from '../../runtime/runner/testing/lanes';
import { Marker } from '../marking/marker';
import { ANSWERS, GIVEN, mainWith, PROGRAM, takings } from '../testing/class';
import { newCheck } from './checks';
import { cautionsOfChance, copiesOf, subjectsOf } from './copies';
import { tryOut } from './try-out';

const copies = (assignment) => copiesOf(assignment, runnerHere(ANSWER_RECORDERS), inEnglish);
const tried = async (assignment) =>
  tryOut(await copies(assignment), (lesson) => ({ checker: checkerHere(lesson), close() {} }));

async function marks(assignment, ...codes) {
  const { marking } = await copies(assignment);
  const marker = new Marker(marking, checkerHere(marking), 1);
  return Promise.all(codes.map((code) => marker.mark({ files: { 'main.ts': code }, actions: [] })));
}

const pointsOf = async (...given: Parameters<typeof marks>) =>
  (await marks(...given)).map(({ points }) => points);

test('the checks are offered what the solution has', async () => {
  expect(await subjectsOf(PROGRAM, runnerHere(ANSWER_RECORDERS))).toEqual({
    store: ['totals'],
    topic: ['sales'],
    spout: ['sales'],
    component: ['add', 'sales'],
  });
});

test('the students’ copy has no trace of the solution, a file left out, or the hidden run', async () => {
  const assignment = takings();
  assignment.files.push({
    name: 'notes.ts',
    role: 'withheld',
    solution: '// secret',
    starter: null,
    standIn: null,
  });
  assignment.hiddenScenario = '3 latency totals 7';
  assignment.checks.push({ ...newCheck('code'), code: '// secret', text: 'secret', hidden: true });
  const { students } = await copies(assignment);
  expect(JSON.stringify(storePack(students))).not.toMatch(
    /secret|sums\.set|other sales|latency totals|,1\.6/,
  );
  expect(students.lessons[0]).toMatchObject({ solution: null, hidden: {}, hiddenPoints: 4 });
  expect(students.lessons[0].goals.map(({ points }) => points)).toEqual([2, 1]);
});

describe('points', () => {
  test('go to right answers, even if they add up in another way, and not to remembered results', async () => {
    const inPence = mainWith(`this.sums.set(tea, (this.sums.get(tea) ?? 0) + Math.round(price * 100));
      await totals.put(tea, this.sums.get(tea) / 100);`);
    const { right, starter, remembered, crashes, crashesAtOnce } = ANSWERS;
    expect(
      await pointsOf(takings(), right, inPence, starter, remembered, crashes, crashesAtOnce, 'if ('),
    ).toEqual([6, 6, 1, 3, 0, 0, 0]);
  });

  test('do not depend on how an answer is laid out, even if the topic’s records are random', async () => {
    const assignment = takings();
    const random =
      'limit: 50, record: (id) => ({ id, tea: `tea ${id % 3}`, price: rows.length * Math.random() })';
    assignment.files[1].solution = GIVEN.replace('records: rows', random);
    const other = `Math.random();${ANSWERS.right.replace('Add(), 2', 'Add(), 3').replace('await', 'Math.random(); await')}`;
    expect(await pointsOf(assignment, other)).toEqual([6]);
  });

  test('that were earned are kept when the hidden run cannot be judged', async () => {
    const fragile = `${ANSWERS.right}import rows from './sales.csv'; rows[299].tea;`;
    const [{ points, verdict }] = await marks(takings(), fragile);
    expect([points, verdict.problem.location.file]).toEqual([3, 'main.ts']);
  });

  test('are not won by handing in another version of a locked file', async () => {
    const { marking } = await copies(takings());
    const files = { 'main.ts': ANSWERS.remembered, 'given.ts': GIVEN, 'sales.csv': 'id,tea,price\n' };
    expect((await new Marker(marking, checkerHere(marking), 1).mark({ files, actions: [] })).points).toBe(3);
  });

  test('a check in code can call any guard', async () => {
    const code = "wantNoneRefused(run); wantWrittenBy(run, 'totals', 'add');";
    const checks = [{ ...newCheck('code'), code }];
    expect(await pointsOf({ ...takings(), checks }, ANSWERS.right)).toEqual([1]);
  });

  test('each other kind of check tells a right answer from a wrong one', async () => {
    const checks = [
      newCheck('emitted', 'sales'),
      { ...newCheck('acked', 'sales'), limit: 300 },
      newCheck('latency', 'sales'),
      newCheck('no-crash'),
      { ...newCheck('code'), code: "return run.store('totals').size === 3; // Every tea" },
    ];
    const both = await marks({ ...takings(), checks }, ANSWERS.right, ANSWERS.crashes);
    expect(both.map(({ goals }) => goals.map(({ met }) => met))).toEqual([
      Array(5).fill(true),
      Array(5).fill(false),
    ]);
    const saves = mainWith('await totals.put(tuple.getValue(0), price);');
    const lossless = { ...takings(), checks: [newCheck('none-lost', 'sales')] };
    expect(await pointsOf(lossless, saves, ANSWERS.starter, ANSWERS.crashes)).toEqual([1, 0, 0]);
  });
});

describe('before it is handed out', () => {
  test('a sound assignment is let through', async () => {
    expect(await tried(takings())).toEqual({ starterPoints: 1, cautions: [] });
  });

  test('a weak one comes with a caution', async () => {
    const assignment = { ...takings(), checks: [newCheck('no-crash')] };
    assignment.files[0].starter = ANSWERS.crashes;
    expect((await tried(assignment)).cautions.map(inEnglish).join()).toContain(
      "An answer that empties 'add' gets full marks.",
    );
  });

  test('so does one whose results depend on chance', async () => {
    const assignment = takings();
    expect(await cautionsOfChance(assignment, runnerHere(ANSWER_RECORDERS))).toEqual([]);
    assignment.files[0].solution = mainWith('await totals.put(tea, Math.random());');
    const [first] = await cautionsOfChance(assignment, runnerHere(ANSWER_RECORDERS));
    expect(inEnglish(first)).toContain('Check 1 may refuse right answers');
  });

  test.each([
    [(it) => (it.files[0].starter = null), 'would give your solution away'],
    [(it) => (it.seconds = 10), "Check 1: In your solution the results of 'totals' are still changing"],
    [(it) => (it.seconds = null), 'a whole number of seconds'],
    [(it) => (it.scenario = '5 explode'), 'line “5 explode” cannot be read'],
    [(it) => (it.scenario = '50 stop worker:1'), 'The run is over before'],
    [(it) => (it.scenario = '5 stop worker:9'), 'Your own solution would be refused'],
    [(it) => (it.checks = it.checks.slice(2)), 'at least one check that is not hidden'],
    [(it) => (it.checks[1].points = null), 'Check 2: Its points'],
    [(it) => it.checks.push({ ...newCheck('acked', 'sales'), limit: 301 }), 'misses check 4'],
    [(it) => it.checks.push({ ...newCheck('code'), code: 'if (' }), 'The code of a check cannot be read'],
    [(it) => (it.files[0].solution = ANSWERS.crashesAtOnce), 'Your solution does not run. main.ts:'],
  ])('a fault is named: %#', async (spoil, told) => {
    const assignment = takings();
    spoil(assignment);
    await expect(tried(assignment)).rejects.toThrow(told);
  });
});
