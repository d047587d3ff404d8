/** What every answer must keep to, whatever its lesson's goals are. A run that breaks one of these meets no goal. */
import { msg, sentences, timeSpan } from '../../kernel/message';
import { sumOf } from '../../kernel/totals';
import type { ExecutorReport } from '../../storm/feed';
import { isSystemId } from '../../storm/graph';
import type { TimedAction } from '../../world/action';
import { refusalText } from '../../world/action-text';
import { actionsBesides } from '../../world/scenario';
import type { Exercise } from '../lesson';
import { wantAsGiven } from './as-given';
import type { Given } from './as-given';
import type { RunRecord } from './record';
import { refuse } from './refusal';

export interface Ruled {
  exercise: Exercise;
  given: Given;
  record: RunRecord;
  chosen: TimedAction[];
  /** The limit on events, if the run was given up at it. */
  givenUpAt: number | null;
}

/** Leaving the read-only files out would let an answer bring a source, a store or a cluster of its own. */
function scaffolding({ exercise, record }: Ruled): void {
  const file = exercise.readOnly.find((name) => !record.files.includes(name));
  if (file === undefined) return;
  refuse(msg('This lesson is checked through {file}, and your program no longer imports it.', { file }), {
    show: 'tab:log',
    atMs: 0,
  });
}

/** A hidden file is no test of an answer that can look up what is in it. */
function secret({ exercise: { secret = [] }, record }: Ruled): void {
  const taken = record.belongings.find(({ name, isTaken }) => isTaken && secret.includes(name));
  if (!taken) return;
  const { kind, name, file } = taken;
  const sentence =
    kind === 'store'
      ? msg(
          "Your program opens the store ''{name}'' by itself. In this lesson, only the code that you were given may use that store.",
          { name },
        )
      : msg(
          'Your program uses {name} from {file}. That is there to run the world outside your program, and a real program could not look at it. Solve the task without it.',
          { name, file },
        );
  refuse(sentence, { show: 'tab:log', atMs: 0 });
}

/** The goals work out the right results from a topic's records, and an answer could do the same with no stream at all. */
function input({ exercise, record: { peek } }: Ruled): void {
  if (peek === null || exercise.free.includes(peek.topic)) return;
  const { topic, component, atMs } = peek;
  refuse(
    msg(
      "Your program reads the records of ''{topic}'' outside a spout. Only a spout may read that topic. The rest of your program has to work from tuples.",
      { topic },
    ),
    { show: component === null ? 'tab:log' : `node:${component}`, atMs },
  );
}

function callsOf({ inputs, outputs }: ExecutorReport): number {
  return sumOf(inputs, (input) => input.executed) + sumOf(outputs, (output) => output.emitted);
}

function budget({ record, givenUpAt }: Ruled): void {
  if (givenUpAt === null) return;
  const { timeMs, storm } = record.moments[record.moments.length - 1];
  const [busiest] = (storm?.state.workers.flatMap(({ report }) => report.executors) ?? [])
    .filter((executor) => !isSystemId(executor.component) && callsOf(executor) > 0)
    .sort((one, other) => callsOf(other) - callsOf(one));
  const tuples = Math.max(...(busiest?.tuplesByTask ?? []));
  const blame =
    busiest &&
    msg(
      "The busiest task was {task}, of ''{component}'', with {tuples, plural, one {# tuple} other {# tuples}}.",
      {
        task: busiest.tasks[0] + busiest.tuplesByTask.indexOf(tuples),
        component: busiest.component,
        tuples,
      },
    );
  const tooBusy = msg(
    'Your program is too busy to check. It used up the check’s {events, number} steps in its first {time}.',
    { events: givenUpAt, time: timeSpan(timeMs) },
  );
  refuse(sentences(tooBusy, blame), { show: storm ? 'tab:storm-ui' : 'tab:streaming', atMs: timeMs });
}

function awaited({ exercise, record: { leftBehind, graph } }: Ruled): void {
  if (exercise.mayNotAwait || leftBehind === null) return;
  const { component, call, atMs } = leftBehind;
  const sentence =
    graph.engine === 'storm'
      ? msg(
          "''{component}'' counts its tuples as done while their {call} is still going on. If it crashed then, that work would be lost. Put await before the call.",
          { component, call },
        )
      : msg(
          'A task ends while its {call} is still going on, so Spark counts work as done that may never be. Await the call, or return its promise.',
          { call },
        );
  refuse(sentence, { show: `node:${component}`, atMs });
}

function computing({ exercise, record: { doubledUpAtMs, graph } }: Ruled): void {
  if (doubledUpAtMs === null || graph.engine !== 'spark' || exercise.mayNotAwait) return;
  refuse(
    msg(
      'Your program computes several things at once in one task or on the driver, which would need cores that the job does not have. Await each piece of work before you begin the next.',
    ),
    { show: 'tab:streaming', atMs: doubledUpAtMs },
  );
}

/** A goal about a crash means nothing if there was no crash. */
function events({ record, chosen }: Ruled): void {
  const first = record.refusals.find(({ timed }) => actionsBesides(chosen, [timed]).length > 0);
  if (!first) return;
  const why = msg('The goals are judged only on a run in which the lesson’s own actions take place.');
  refuse(sentences(refusalText(first.timed, first.text), why), {
    show: 'tab:cluster',
    atMs: first.timed.atMs,
  });
}

function started({ record }: Ruled): void {
  const { storm, batches } = record.moments[record.moments.length - 1];
  if (record.emits.length > 0 || batches.some(({ records }) => records > 0) || record.problem) return;
  refuse(msg('No data went through your program at all, so there is nothing to judge.'), {
    show: storm ? 'tab:storm-ui' : 'tab:streaming',
  });
}

/** In the order in which they are tried. A wrong answer in `answers.yaml` may name one. */
export const RULES = {
  scaffolding,
  given: ({ given, record }: Ruled): void => wantAsGiven(given, record),
  secret,
  input,
  budget,
  awaited,
  computing,
  events,
  started,
};
