import { msg } from '../../kernel/message';
import { ProgramError } from '../../kernel/source';
import { preview } from '../../kernel/text';
import type { WorkerTopologyContext } from '../api/worker-context';
import { checkCustomGrouping } from '../api/custom-grouping';
import type { CustomStreamGrouping } from '../api/custom-grouping';
import { globalStreamId } from '../api/stream';
import type { Stream } from '../api/stream';
import type { DeclaredInput } from '../api/topology-builder';
import type { Grouper } from './grouper';

/** Storm gives each executor a deserialised copy. Here its own fields are copied, one level deep. */
function copyOf(grouping: CustomStreamGrouping): CustomStreamGrouping {
  const copy = Object.create(Object.getPrototypeOf(grouping));
  for (const [name, value] of Object.entries(grouping)) {
    if (value instanceof Map) copy[name] = new Map(value);
    else if (value instanceof Set) copy[name] = new Set(value);
    else if (ArrayBuffer.isView(value) && 'slice' in value) copy[name] = (value as Uint8Array).slice();
    else if (value?.constructor === Object) copy[name] = { ...value };
    else copy[name] = Array.isArray(value) ? [...value] : value;
  }
  return copy;
}

export function custom(
  tasks: number[],
  input: DeclaredInput,
  stream: Stream,
  context: WorkerTopologyContext,
): Grouper {
  const given = input.custom as NonNullable<DeclaredInput['custom']>;
  const grouping = typeof given === 'function' ? checkCustomGrouping(given(), input.location) : copyOf(given);
  grouping.prepare?.(context, globalStreamId(stream.componentId, stream.streamId), [...tasks]);
  const subscribers = new Set(tasks);
  return {
    choose(values, sourceTask) {
      const chosen = grouping.chooseTasks(sourceTask, values);
      if (Array.isArray(chosen) && chosen.every((task) => subscribers.has(task))) return [...chosen];
      const message = msg('chooseTasks must return an array of task ids from among {tasks}, not {given}.', {
        tasks: preview(tasks),
        given: preview(chosen),
      });
      throw new ProgramError(message, input.location);
    },
  };
}
