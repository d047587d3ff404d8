/** `teacup check`: one answer, judged as Check judges it. */
import { existsSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import course from 'virtual:course';
import { markOf, totalOf } from '../classroom/marking/mark';
import { msg } from '../kernel/message';
import { ENTRY_FILE, problemOf } from '../kernel/source';
import type { Files, Problem } from '../kernel/source';
import { chosenActions } from '../learn/answer';
import { hasPassed } from '../learn/check/verdict';
import type { Missed, Verdict } from '../learn/check/verdict';
import type { Lesson } from '../learn/lesson';
import { filesIn, readFolder } from '../learn/pack/read-folder';
import type { TimedAction } from '../world/action';
import { formatTimedAction } from '../world/action-text';
import { EXIT_FOUND, Failure, usageFailure } from './failure';
import { say, t } from './language';
import { isFile, LocalProgram } from './local-program';
import { print } from './terminal';
import { withChecker } from './thread-checker';

interface LocalAnswer {
  files: Files;
  describe(problem: Problem): string;
}

async function lessonNamed(name: string): Promise<Lesson> {
  if (isFile(join(name, 'lesson.md'))) {
    try {
      return readFolder(name).lesson;
    } catch (error) {
      throw new Failure(problemOf(error).message);
    }
  }
  const entry = course.find(({ id, number }) => name === id || Number(name) === number);
  if (entry) return entry.load();
  throw usageFailure(
    isFile(name)
      ? msg(
          "{name} is a file. Give the lesson's folder, which holds lesson.md. A pack or an assignment is checked in the app, where its code runs in the sandbox.",
          { name },
        )
      : msg(
          '{name} is neither a folder that holds lesson.md, nor the id or number of a lesson of the course.',
          { name },
        ),
  );
}

/** A file that is named like one of the starter's takes its place. Any other is the answer's main.ts. */
function answerAt(path: string, { starter, readOnly }: Lesson): LocalAnswer {
  if (existsSync(path) && statSync(path).isDirectory()) {
    return {
      files: { ...starter, ...filesIn(path) },
      describe: ({ message, location }) =>
        `${join(path, location?.file ?? ENTRY_FILE)}:${location?.line ?? 1}: ${say(message)}`,
    };
  }
  const program = new LocalProgram(path);
  const { [ENTRY_FILE]: text, ...imported } = program.files;
  const own = basename(path);
  const name =
    Object.hasOwn(starter, own) && !readOnly.includes(own) && !(own in imported) ? own : ENTRY_FILE;
  return {
    files: { ...starter, ...imported, [name]: text },
    describe({ message, location }) {
      if (location && location.file !== name && !(location.file in imported))
        return `${location.file}:${location.line}: ${say(message)}`;
      const isEntry = location?.file === name;
      return program.describe({ message, location: isEntry ? { ...location, file: ENTRY_FILE } : location });
    },
  };
}

function missJson({ sentence, run, problem }: Missed, answer: LocalAnswer): object {
  const { hidden, seed, params, actions, atMs } = run;
  return {
    reason: say(sentence),
    exception: problem && answer.describe(problem),
    run: { hidden, seed, params, actions: actions.map(formatTimedAction), seconds: atMs / 1000 },
  };
}

function reportJson(lesson: Lesson, verdict: Verdict, answer: LocalAnswer): object {
  const { broken } = verdict;
  const mark = markOf(lesson, verdict);
  return {
    lesson: lesson.id,
    passed: hasPassed(verdict),
    points: mark.points,
    outOf: totalOf(lesson),
    broken: broken && { rule: broken.rule, ...missJson(broken, answer) },
    goals: lesson.goals.map((goal, index) => {
      const { met, missed } = mark.goals[index];
      return { ...goal, met, ...(missed && missJson(missed, answer)) };
    }),
  };
}

function reportText(lesson: Lesson, verdict: Verdict, answer: LocalAnswer): string {
  const { goals } = markOf(lesson, verdict);
  const why = (missed: Missed | null): string[] =>
    missed ? [say(missed.sentence), ...(missed.problem ? [answer.describe(missed.problem)] : [])] : [];
  const met = goals.filter((goal) => goal.met).length;
  return [
    ...why(verdict.broken),
    ...lesson.goals.flatMap(({ text }, index) => [
      `${goals[index].met ? '✓' : '✗'} ${text}`,
      ...why(goals[index].missed).map((line) => `    ${line}`),
    ]),
    hasPassed(verdict)
      ? t('Passed')
      : t('{met, number} of {count, plural, one {# goal} other {# goals}} met', { met, count: goals.length }),
  ].join('\n');
}

export async function check(
  name: string,
  path: string,
  { do: actions = [], json }: { do?: TimedAction[]; json?: boolean },
): Promise<void> {
  const lesson = await lessonNamed(name);
  const unchosen = actions.find((timed) => !lesson.choose.includes(timed.action.kind));
  if (unchosen)
    throw usageFailure(
      msg('In this lesson, an answer cannot choose “{action}”.', { action: formatTimedAction(unchosen) }),
    );
  const answer = answerAt(path, lesson);
  const verdict = await withChecker(lesson, (checker) =>
    checker.check({ files: answer.files, actions: chosenActions(lesson, actions) }),
  );
  if (verdict.problem) throw new Failure(answer.describe(verdict.problem));
  await print([
    json ? JSON.stringify(reportJson(lesson, verdict, answer)) : reportText(lesson, verdict, answer),
    '\n',
  ]);
  if (!hasPassed(verdict)) process.exitCode = EXIT_FOUND;
}
