import type { TaskStatus } from '../storm/api/status';
import type { ExecutorReport } from '../storm/feed';

/** What an executor's tasks have published of one kind. */
export function statusesOf<Kind extends TaskStatus['kind']>(
  { statuses }: ExecutorReport,
  kind: Kind,
): Extract<TaskStatus, { kind: Kind }>[] {
  return statuses.filter((status): status is Extract<TaskStatus, { kind: Kind }> => status.kind === kind);
}
