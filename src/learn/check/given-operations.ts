/** The rule about given components, for Trident. Its bolts are generated, so it goes by the classes in the chain. */
import { msg } from '../../kernel/message';
import type { Exercise } from '../lesson';
import type { ClassInUse, OperationRecord, RunRecord } from './record';
import { refuse } from './refusal';

/** A spout or an operation of the lesson's that the starter and the solution both use. */
export interface GivenOperation extends ClassInUse {
  /** Whether any operation takes its tuples, and the given ones that they come to. */
  leadsOn: boolean;
  leadsTo: string[];
}

function usesOf({ className, file }: ClassInUse, { operations }: RunRecord): OperationRecord[] {
  return operations.filter((one) => one.className === className && one.file === file);
}

/** The ids of all the operations that come after a class's. */
function after(used: ClassInUse, record: RunRecord): number[] {
  const reached = usesOf(used, record).map(({ id }) => id);
  const own = reached.length;
  // An operation is always written after those that it takes from.
  for (const { id, inputs } of (record.graph.engine === 'storm' && record.graph.outline) || [])
    if (inputs.some((input) => reached.includes(input))) reached.push(id);
  return reached.slice(own);
}

function leadsTo(from: ClassInUse, className: string, record: RunRecord): boolean {
  const ids = after(from, record);
  return record.operations.some((one) => one.className === className && ids.includes(one.id));
}

export function givenOperationsIn(
  { free }: Exercise,
  starter: RunRecord,
  solution: RunRecord,
): GivenOperation[] {
  const given = solution.operations.filter(
    (one) =>
      one.asWritten && !free.includes(one.className) && usesOf(one, starter).some((use) => use.isLessons),
  );
  const both = [starter, solution];
  return given.map((one) => ({
    ...one,
    leadsOn: both.every((record) => after(one, record).length > 0),
    leadsTo: given
      .map(({ className }) => className)
      .filter((className) => both.every((record) => leadsTo(one, className, record))),
  }));
}

export function wantOperationsAsGiven(given: GivenOperation[], record: RunRecord): void {
  const evidence = { show: 'tab:log', atMs: 0 } as const;
  for (const operation of given) {
    const uses = usesOf(operation, record);
    if (uses.length > 0 && uses.every(({ asWritten }) => asWritten)) continue;
    refuse(
      msg(
        'The {className} that this lesson gives you has to stay in your chain, and not be replaced, extended or changed. Solve the task around it.',
        { className: operation.className },
      ),
      evidence,
    );
  }
  for (const operation of given) {
    const { className: from, leadsOn } = operation;
    const to = operation.leadsTo.find((className) => !leadsTo(operation, className, record));
    if (to !== undefined)
      refuse(
        msg(
          "In this lesson, the tuples of ''{from}'' have to go to ''{to}'', and they no longer do. Wire it back.",
          {
            from,
            to,
          },
        ),
        evidence,
      );
    if (leadsOn && after(operation, record).length === 0)
      refuse(
        msg('Nothing takes the tuples of the {from} any more. Go on from it in your chain.', { from }),
        evidence,
      );
  }
}
