import { msg } from '../../kernel/message';
import type { Text } from '../../kernel/message';
import { ProgramError } from '../../kernel/source';
import type { IRichBolt } from '../api/components';
import { Config } from '../api/config';
import type { IWorkerHook } from '../api/hooks';
import type { ITaskHook } from '../api/context';
import { instantiate } from '../api/instances';
import type { DeclaredComponent, StormTopology } from '../api/topology-builder';
import { extended } from '../api/topology-editor';
import { EVENT_LOGGER } from '../plan/make-plan';
import type { Plan } from '../plan/plan';

export type TaskHookFactory = () => ITaskHook;

/** Event loggers take their place in the numbering and the slots. Nothing is sent to them. */
const EVENT_LOGGERS: DeclaredComponent = {
  id: EVENT_LOGGER,
  kind: 'bolt',
  factory: (): IRichBolt => ({ execute() {} }),
  hint: 1,
  config: new Config(),
  inputs: [],
  wrappers: [],
  location: null,
};

/** What a worker's own evaluation of the program yields: the code, which no plan can carry. */
export class WorkerProgram {
  constructor(
    private readonly topology: StormTopology,
    private readonly settings: Config,
  ) {}

  component(componentId: string): DeclaredComponent {
    const declared = [...this.topology.components, EVENT_LOGGERS].find(({ id }) => id === componentId);
    if (declared) return declared;
    throw new ProgramError(
      msg("Each worker evaluates the program again, and this time it had no ''{componentId}''.", {
        componentId,
      }),
    );
  }

  explainStream(stream: string): Text | null {
    return this.topology.explainStream?.(stream) ?? null;
  }

  withTaskHooks(more: TaskHookFactory[]): WorkerProgram {
    const hooks = [Config.TOPOLOGY_AUTO_TASK_HOOKS, [...this.taskHookFactories(), ...more]] as const;
    return new WorkerProgram(this.topology, new Config([...this.settings, hooks]));
  }

  /** With what its components added to the topology at the submit. */
  extendedAs({ extendedBy }: Plan): WorkerProgram {
    const extenders = extendedBy.map((id) => instantiate(this.component(id)));
    return new WorkerProgram(extended(this.topology, extenders, this.settings), this.settings);
  }

  /** New ones, for one task. */
  taskHooks(): ITaskHook[] {
    return this.taskHookFactories().map((factory) => factory());
  }

  workerHooks(): IWorkerHook[] {
    return this.topology.workerHooks.map((hook) => (typeof hook === 'function' ? hook() : hook));
  }

  private taskHookFactories(): TaskHookFactory[] {
    return this.settings.get(Config.TOPOLOGY_AUTO_TASK_HOOKS) ?? [];
  }
}
