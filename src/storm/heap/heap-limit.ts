import { MB } from '../../kernel/limits';
import { sumOf } from '../../kernel/totals';
import { Config } from '../api/config';
import type { TaskRange } from '../graph';
import { componentOfTask } from '../plan/plan';
import type { Plan } from '../plan/plan';

const BYTES_PER_UNIT: Record<string, number> = { '': 1, k: 1024, m: MB, g: 1024 * MB };

/** A worker's heap is the sum of what its executors ask for, ackers included, unless an `-Xmx` says otherwise. */
export function heapLimitBytes(plan: Plan, executors: TaskRange[]): number {
  const { config } = plan;
  const options = [config[Config.WORKER_CHILDOPTS], config[Config.TOPOLOGY_WORKER_CHILDOPTS]]
    .flat()
    .join(' ');
  // As on a JVM's command line, the last one wins. `%HEAP-MEM%` stands for the sum.
  const [, amount, unit] = [...options.matchAll(/-Xmx(?:(\d+)([kmg]?)|%HEAP-MEM%)/gi)].at(-1) ?? [];
  if (amount) return Number(amount) * BYTES_PER_UNIT[unit.toLowerCase()];
  const key = Config.TOPOLOGY_COMPONENT_RESOURCES_ONHEAP_MEMORY_MB;
  const asked = sumOf(
    executors,
    ([task]) => (componentOfTask(plan, task).config[key] ?? config[key]) as number,
  );
  return Math.ceil(asked) * MB;
}
