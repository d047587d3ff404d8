/** Makes an executor's spouts or bolts, gives each a context and hooks, and has them clean up. */
import { every } from '../../kernel/host';
import { CALLBACK } from '../../kernel/thread-status';
import type { IComponent, MaybeAsync } from '../api/components';
import { TopologyContext } from '../api/context';
import type { ITaskHook } from '../api/context';
import { instantiate } from '../api/instances';
import type { Started } from '../api/instances';
import { builtInHooks } from './built-in-hooks';
import type { Executor } from './executor';
import type { Task } from './task';

/** Gives a spout or a bolt its collector. */
type Connect<Instance> = (
  instance: IComponent,
  context: TopologyContext,
  task: Task<Instance>,
) => Started<Instance>;

/** A period that ends while the last one's call is still waiting adds no second one. */
function repeat(executor: Executor, task: Task, periodMs: number, callback: () => MaybeAsync): void {
  let waiting = false;
  // It may hold tuples and ack them later, as a timer may.
  task.openWaits++;
  every(executor.host, periodMs, () => {
    if (waiting || !executor.serving) return;
    waiting = true;
    executor.queueCall(task, CALLBACK.execute, () => {
      waiting = false;
      return callback();
    });
  });
}

function contextFor(executor: Executor, task: Task, executorData: Map<string, unknown>): TopologyContext {
  const { worker, component, conf, host } = executor;
  const taskData = new Map<string, unknown>();
  task.roots.push(taskData, executorData);
  const context: TopologyContext = new TopologyContext(worker.surroundings, {
    id: task.id,
    component,
    taskData,
    executorData,
    addHook(hook: ITaskHook) {
      hook.prepare?.(conf, context);
      task.addHook(hook);
    },
    every: (periodMs, callback) => repeat(executor, task, periodMs, callback),
    publishStatus: (read) => void task.statusReaders.push(read),
    startLater() {
      task.startsLater = true;
      return () => worker.memory.began(task);
    },
    wake: () => executor.stopIdling(),
    treeOf: (emit, always) => worker.tracer.treeOf(emit, always),
    runTimeMs: () => host.nowMs,
    epochMs: host.epochMs,
  });
  return context;
}

/** Queues each task's `open` or `prepare`, and then `ready`. */
export function startTasks<Instance>(
  executor: Executor<Instance>,
  callback: number,
  connect: Connect<Instance>,
  ready: () => void,
): void {
  const { worker, component, conf, tasks } = executor;
  const executorData = new Map<string, unknown>();
  for (const task of tasks) {
    executor.queueCall(task, callback, () => {
      if (task === tasks[0]) executor.routes.connect(worker.spec.plan, worker.program, worker);
      const context = contextFor(executor, task, executorData);
      for (const hook of [...builtInHooks(task, conf, worker.streams), ...worker.program.taskHooks()])
        context.addTaskHook(hook);
      const instance = (task.own = instantiate(worker.program.component(component.id)));
      task.roots.push(instance);
      const started = connect(instance, context, task);
      task.instance = started.component;
      return started.start();
    });
  }
  executor.queueCall(tasks[0], CALLBACK.none, () => {
    executor.serving = true;
    executor.observer.started();
    for (const task of tasks) if (!task.startsLater) worker.memory.began(task);
    ready();
  });
}

/** Queues each task's `close` or `cleanup`, and that of its hooks. */
export function stopTasks<Instance>(
  executor: Executor<Instance>,
  callback: number,
  cleanUp: (instance: Instance) => MaybeAsync,
): void {
  for (const task of executor.tasks) {
    executor.queueCall(task, callback, () => cleanUp(task.instance));
    executor.queueCall(task, callback, () => task.hooks?.forEach((hook) => hook.cleanup?.()));
  }
}
