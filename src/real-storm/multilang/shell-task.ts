import { every } from '../../kernel/host';
import { BY_GROUPING } from '../../storm/api/collectors';
import type { MaybeAsync } from '../../storm/api/components';
import { Config } from '../../storm/api/config';
import { TopologyContext } from '../../storm/api/context';
import type { ITaskHook } from '../../storm/api/context';
import type { ComponentPlan, Plan } from '../../storm/plan/plan';
import { Task } from '../../storm/worker/task';
import { keyToJson, toJson } from './json-values';
import { DIRECT_TASK_OFFSET } from './protocol';
import type { Emit } from './protocol';
import type { Root } from './roots';
import type { ShellProcess } from './shell-process';

/** A spout or a bolt, as its process drives it. */
export interface ShellComponent {
  /** Calls `open` or `prepare`. */
  start(): MaybeAsync;
  /** Takes a message from Storm. It may only queue calls into the program. */
  receive(message: unknown): void;
  /** Calls `close` or `cleanup`. */
  stop(): MaybeAsync;
}

/** What a spout's process and a bolt's have in common: the task, its context and hooks, and emitting. */
export class ShellTask extends Task {
  readonly context: TopologyContext;
  /** For each stream, whether each of its fields is one that a subscriber groups by. */
  private readonly keyFields: Map<string, boolean[]>;

  constructor(
    readonly shell: ShellProcess,
    readonly plan: Plan,
    component: ComponentPlan,
    id: number,
    readonly conf: Config,
    readonly carriesRoots: boolean,
  ) {
    super(shell, component.id, id);
    this.keyFields = new Map(
      component.streams.map(({ id, fields, subscribers }) => [
        id,
        fields.map((field) => subscribers.some((subscriber) => subscriber.fields.includes(field))),
      ]),
    );
    const { hostname } = process.getBuiltinModule('node:os');
    // Storm tells a shell component nothing of its worker.
    this.context = new TopologyContext(
      { plan, host: hostname(), port: 0, tasks: [id] },
      {
        id,
        component,
        taskData: new Map(),
        executorData: new Map(),
        addHook: (hook: ITaskHook) => {
          hook.prepare?.(conf, this.context);
          this.addHook(hook);
        },
        every: (periodMs, callback) => void every(shell.host, periodMs, () => shell.queue(this, callback)),
        publishStatus() {},
        wake() {},
        treeOf: (emit) => (emit(), null),
        runTimeMs: () => shell.host.nowMs,
        epochMs: shell.host.epochMs,
      },
    );
  }

  get hasAckers(): boolean {
    return this.conf.get(Config.TOPOLOGY_ACKER_EXECUTORS) !== 0;
  }

  /** Storm answers no direct emit, and none that is not `answerable`. */
  emit(
    target: number,
    stream: string,
    values: unknown[],
    { roots, ...rest }: Pick<Emit, 'id' | 'anchors'> & { roots: Root[] },
    answerable = true,
  ): number[] {
    const { channel } = this.shell;
    const direct = target !== BY_GROUPING;
    const asks = answerable && !direct;
    const task = direct ? target + DIRECT_TASK_OFFSET : undefined;
    const isKey = this.keyFields.get(stream) ?? [];
    const tuple = values.map((value, field) => (isKey[field] ? keyToJson(value) : toJson(value)));
    if (this.carriesRoots) tuple.push(roots);
    channel.send({ command: 'emit', stream, tuple, ...rest, task, need_task_ids: asks });
    const outTasks = asks ? channel.taskIds() : direct ? [target] : [];
    this.tell('emit', { values, stream, taskId: this.id, outTasks });
    return outTasks;
  }
}
