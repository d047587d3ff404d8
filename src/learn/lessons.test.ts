/** Proves every folder in lessons/. `LESSONS=6-12,20` picks some; `VERDICTS=1` prints what each answer was told. */
import { basename, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { inEnglish } from '../kernel/language';
import { filesToRun } from './answer';
import { missesOf, proofsOf } from './pack/proofs';
import { lessonFolders, readFolder } from './pack/read-folder';
import { checkerHere } from './testing/checker-here';
import { typeErrors } from './testing/type-check';

/** Events are what a check's time goes on, and unlike time they are the same on every machine. */
const MOST_EVENTS_IN_A_CHECK = 300_000;

const ranges = process.env.LESSONS?.split(',').map((range) => range.split('-').map(Number));
const allFolders = lessonFolders(join(import.meta.dirname, '../../lessons'));
const numberOf = (folder: string) => parseInt(basename(folder));
const numbers = allFolders.map(numberOf);
const lessons = allFolders
  .filter(
    (folder) =>
      ranges?.some(([first, last = first]) => first <= numberOf(folder) && numberOf(folder) <= last) ?? true,
  )
  .map((folder) => ({ folder, ...readFolder(folder) }));

let errorsByPath: Map<string, string[]> | undefined;

function typeErrorsIn(folder: string) {
  errorsByPath ??= typeErrors(
    new Map(
      lessons.flatMap(({ folder, lesson }) => [
        [join(folder, 'starter'), lesson.starter] as const,
        [join(folder, 'solution'), lesson.solution.files] as const,
        ...Object.keys(lesson.hidden).map(
          (name) => [join(folder, 'hidden', name), filesToRun(lesson, lesson.solution.files, name)] as const,
        ),
      ]),
    ),
    lessons.map(({ folder }) => join(folder, 'goals.ts')),
  );
  return [...errorsByPath].flatMap(([path, errors]) => (path.startsWith(join(folder, '/')) ? errors : []));
}

function print(name, answer, verdict) {
  const told = missesOf(verdict).map(({ id, sentence, run, problem }) => {
    const where = `seed ${run.seed}, hidden ${run.hidden}, ${run.atMs} ms, ${run.show}`;
    return `${id}: ${inEnglish(sentence)} (${where}) ${inEnglish(problem?.message ?? '')}`;
  });
  process.stdout.write(
    [`${name}, ${inEnglish(answer)}: ${verdict.events} events`, ...told].join('\n    ') + '\n',
  );
}

test('no two lessons share a number or an id', () => {
  expect(new Set(numbers).size).toBe(allFolders.length);
  expect(new Set(allFolders.map((folder) => basename(folder).replace(/^\d+/, ''))).size).toBe(
    allFolders.length,
  );
});

test.each([
  [6, 'changes the setting, but keeps none', 'still uses noneGrouping'],
  [6, 'trusts the default shuffle to take turns', 'load-aware messaging is switched off'],
  [34, 'throws away what repartition returns', 'only 2 partitions, so some of the 6 free cores'],
  [34, 'leaves a second wave mostly empty', '8 partitions for 6 free cores, so its tasks ran in 2 waves'],
  [44, 'makes the tumbling window longer', 'must be in the same window'],
  [44, 'joins by hand, with no window', 'must stay a JoinBolt'],
  [48, 'mends only the cups', 'can be added a second time'],
  [48, 'keeps the takings in a transactional state', 'skips a replay'],
])('lesson %i tells an answer that %s what went wrong', async (number, answer, cause) => {
  const { lesson, answers } = readFolder(allFolders[numbers.indexOf(number)]);
  const [miss] = missesOf(await checkerHere(lesson).check(answers.byName.get(answer)));
  expect(inEnglish(miss.sentence)).toContain(cause);
});

describe.each(lessons)('$name', ({ folder, name, lesson, answers }) => {
  const checker = checkerHere(lesson);
  const check = checker.check.bind(checker);
  let solutionEvents = Infinity;
  checker.check = async (answer, ...rest) => {
    const verdict = await check(answer, ...rest);
    if (answer === lesson.solution) solutionEvents = verdict.events;
    return verdict;
  };
  const onVerdict = process.env.VERDICTS ? (answer, verdict) => print(name, answer, verdict) : undefined;

  for (const proof of proofsOf({ name, lesson, answers, checker, numbers, onVerdict }))
    test(inEnglish(proof.name), async () => expect((await proof.prove()).map(inEnglish)).toEqual([]));

  test('the solution takes few enough events to check in a second', async () => {
    if (solutionEvents === Infinity) await checker.check(lesson.solution);
    expect(solutionEvents).toBeLessThanOrEqual(MOST_EVENTS_IN_A_CHECK);
  });

  test('it has a prediction, hints and a wrong answer', () => {
    expect([lesson.prediction, lesson.hints[0], answers.wrong[0]]).not.toContain(undefined);
    expect(lesson.prediction).not.toBeNull();
  });

  test('the starter, the solution, the hidden files and the goals type-check', () => {
    expect(typeErrorsIn(folder)).toEqual([]);
  });
});
