/** What an answer's spouts, bolts and Trident operations really were. */
import { classLocation, isAsWritten } from '../../kernel/classes';
import type { StormTopology } from '../../storm/api/topology-builder';
import { flowOf } from '../../storm/trident/plan/compile';
import type { Task } from '../../storm/worker/task';
import type { ClassInUse, Instance, OperationRecord } from './record';

/** Trident wraps a combiner twice over. */
const MOST_WRAPPERS = 2;

/** A subclass that only adds methods or settings leaves its parent's work as it was. */
function changesNothing(prototype: object, readOnly: string[]): boolean {
  const parent = Object.getPrototypeOf(prototype);
  const overridden = Object.getOwnPropertyNames(prototype).filter((name) => name in parent);
  return (
    !readOnly.includes(classLocation(prototype)?.file ?? '') &&
    classLocation(parent) !== null &&
    overridden.every((name) => name === 'constructor' || name === 'getComponentConfiguration')
  );
}

function classOf(instance: object, readOnly: string[]): ClassInUse {
  let prototype = Object.getPrototypeOf(instance) ?? instance;
  while (classLocation(prototype) && changesNothing(prototype, readOnly))
    prototype = Object.getPrototypeOf(prototype);
  const file = classLocation(prototype)?.file ?? null;
  return { className: prototype.constructor?.name ?? '', file, asWritten: isAsWritten(instance) };
}

export function instancesIn(tasks: Task[], readOnly: string[]): Instance[] {
  return tasks.flatMap(({ component, own }) =>
    own === null ? [] : { component: component as string, ...classOf(own, readOnly) },
  );
}

/** The objects of the program's own classes in what Trident made of an operation. */
function writtenIn(value: unknown, wrappers = 0): object[] {
  if (typeof value !== 'object' || !value?.constructor) return [];
  if (classLocation(value)) return [value];
  return wrappers < MOST_WRAPPERS ? Object.values(value).flatMap((one) => writtenIn(one, wrappers + 1)) : [];
}

/** A spout of Teacup's is the lesson's unless the answer itself imported its class. */
export function operationsIn(
  topology: StormTopology,
  readOnly: string[],
  isImported: (className: string) => boolean,
): OperationRecord[] {
  return (flowOf(topology)?.nodes ?? []).flatMap(({ source, processor, factory, written }) => {
    const parts = [...(processor?.operations ?? []), factory].flatMap((part) => writtenIn(part));
    return (source && !source.isDrpc ? [source.given] : parts).map((part) => {
      const used = classOf(part, readOnly);
      const isLessons = used.file === null ? !isImported(used.className) : readOnly.includes(used.file);
      return { ...used, id: written.id, isLessons: isLessons && used.className !== 'Object' };
    });
  });
}
