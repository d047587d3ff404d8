/** Evaluates a program to learn what its export must hold, and what cannot come along. */
import { dequal } from 'dequal';
import { sourceFilesOf } from '../../kernel/data-files';
import { msg } from '../../kernel/message';
import type { Message } from '../../kernel/message';
import { problemOf } from '../../kernel/source';
import type { Files, Problem } from '../../kernel/source';
import { LogBuffer } from '../../kernel/reporter';
import { compile } from '../../runtime/compile';
import { StormRun } from '../../runtime/coordinator/storm-run';
import { Simulation } from '../../runtime/simulated/simulation';
import { Config } from '../../storm/api/config';
import type { Plan } from '../../storm/plan/plan';
import { SETTINGS } from '../../storm/plan/settings';
import { CHECKPOINT_SPOUT } from '../../storm/state/checkpoint';
import { declaredStores } from '../../world/store';
import { staysOutOfFlux, usesInCode, usesInTopology } from './uses';

const SEED = 1;

export interface Exportable {
  ok: true;
  plan: Plan;
  /** Of the top level, which each process must evaluate as this survey did. */
  seed: number;
  /** The keys of `plan.config` that the program set, and that mean something to a topology on Storm. */
  keys: string[];
  /** Whether the program asks which trees a tuple is in. Storm does not say, so each tuple must carry that. */
  carriesRoots: boolean;
  /** What will behave differently there. */
  notes: Message[];
}

export type Survey = Exportable | { ok: false; obstacles: Problem[] };

/** The shapes of topology that a Flux file cannot describe. */
function obstaclesOf({ plan, submission }: StormRun): Problem[] {
  const obstacles: Problem[] = [];
  for (const { id, kind, inputs, location } of submission.topology.components) {
    for (const { from, location } of inputs.filter(({ grouping }) => grouping === 'custom')) {
      const message = msg(
        "The custom grouping from ''{from}'' to ''{id}'' cannot be exported, because Storm runs groupings in Java. Use a direct grouping instead.",
        { from, id },
      );
      obstacles.push({ message, location });
    }
    if (kind === 'bolt' && inputs.length === 0) {
      const message = msg(
        "''{id}'' cannot be exported, because Flux drops a bolt that subscribes to nothing.",
        {
          id,
        },
      );
      obstacles.push({ message, location });
    }
  }
  for (const { id, location } of plan.components.filter((one) => plan.extendedBy.includes(one.id))) {
    const message = plan.components.some((one) => one.id === CHECKPOINT_SPOUT)
      ? msg(
          "The stateful bolt ''{id}'' cannot be exported: Storm gives a checkpointed state only to bolts that are written in Java. Keep its state in a store instead.",
          { id },
        )
      : msg("''{id}'' cannot be exported, because it adds to the topology with extendTopology.", { id });
    obstacles.push({ message, location });
  }
  for (const { id, streams, location } of plan.components) {
    for (const { id: stream } of streams.filter(({ fields }) => fields.length === 0)) {
      const message = msg(
        "Stream ''{stream}'' of ''{id}'' cannot be exported, because Flux cannot declare a stream with no fields.",
        { stream, id },
      );
      obstacles.push({ message, location });
    }
  }
  return obstacles;
}

function keysOf({ submission, machines }: StormRun): string[] {
  const given = new Map([
    ...Object.entries(machines.config).filter(([key]) => key.startsWith('topology.')),
    ...submission.config,
  ]);
  return [...given.keys()].filter(
    (key) =>
      key !== Config.TOPOLOGY_NAME &&
      SETTINGS[key]?.[0] !== 'cluster' &&
      !staysOutOfFlux(String(key), given.get(key)),
  );
}

/** The first of each message. */
function distinct<T extends Problem>(problems: T[]): T[] {
  return problems.filter(
    ({ message }, index) => problems.findIndex((other) => dequal(other.message, message)) === index,
  );
}

function surveyOrThrow(files: Files, threadStatus?: Int32Array): Survey {
  const compiled = compile(files);
  const { engine: run } = new Simulation({
    files: compiled,
    seed: SEED,
    actions: [],
    log: new LogBuffer(1),
    threadStatus,
    onRefused() {},
  }).coordinator;
  if (!(run instanceof StormRun)) {
    const message = msg('A Spark program cannot be exported. Only a Storm topology can.');
    return { ok: false, obstacles: [{ message, location: null }] };
  }
  const code = Object.fromEntries(
    Object.entries(sourceFilesOf(files)).filter(([name]) => compiled.has(name)),
  );
  const uses = [...usesInCode(code), ...usesInTopology(run, declaredStores().values())];
  const told = (kind: 'refused' | 'differs', among = uses): (Problem & { message: Message })[] =>
    distinct(
      among.flatMap(({ fate, location }) =>
        fate !== 'works' && kind in fate
          ? [{ message: (fate as Record<typeof kind, Message>)[kind], location }]
          : [],
      ),
    );
  // A feature that is refused with a reason brings other names and odd shapes with it, which would only confuse.
  const listed = uses.filter(({ isListed }) => isListed);
  const obstacles = [told('refused', listed), told('refused'), obstaclesOf(run)].find(
    ({ length }) => length > 0,
  );
  if (obstacles) return { ok: false, obstacles };
  return {
    ok: true,
    plan: run.plan,
    seed: SEED,
    keys: keysOf(run),
    carriesRoots: Object.values(code).some((text) => /\bgetMessageId\b/.test(text)),
    notes: told('differs').map(({ message }) => message),
  };
}

export function survey(files: Files, threadStatus?: Int32Array): Survey {
  try {
    return surveyOrThrow(files, threadStatus);
  } catch (error) {
    return { ok: false, obstacles: [problemOf(error)] };
  }
}
