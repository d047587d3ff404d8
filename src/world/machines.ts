import { checkNumber, checkOptions } from '../kernel/arguments';
import { declare } from '../kernel/evaluation';
import { checkArguments } from '../kernel/extra-arguments';
import { LIMITS } from '../kernel/limits';
import { msg } from '../kernel/message';
import { callerLocation, ProgramError } from '../kernel/source';
import { preview } from '../kernel/text';
import { changed } from './param';

export interface ClusterOptions {
  /** Machines, each with a supervisor. Default 3. */
  nodes?: number;
  /** Cores of each node, which `work` competes for. Default 4. */
  cores?: number;
  /** Workers that each node can hold. Default 4. */
  slots?: number;
  /** Each node's network, on the simulated clock. Default 1000. */
  networkMbps?: number;
  /** Keys of storm.yaml, such as `'nimbus.task.timeout.secs'`. */
  config?: Record<string, unknown>;
}

export class Machines {
  readonly nodes: number;
  readonly cores: number;
  readonly slots: number | null;
  readonly networkMbps: number;
  readonly config: Record<string, unknown>;
  readonly location = callerLocation();

  constructor(options: ClusterOptions = {}) {
    checkOptions('cluster', options, ['nodes', 'cores', 'slots', 'networkMbps', 'config']);
    const { nodes = 3, cores = 4, networkMbps = 1000, config = {} } = options;
    const slots = changed('cluster', 'slots', options.slots ?? 4) ?? options.slots;
    this.nodes = checkNumber('nodes', changed('cluster', 'nodes', nodes) ?? nodes, {
      min: 1,
      max: LIMITS.nodes,
      whole: true,
    });
    this.cores = checkNumber('cores', changed('cluster', 'cores', cores) ?? cores, {
      min: 1,
      max: LIMITS.coresPerNode,
      whole: true,
    });
    this.slots =
      slots === undefined
        ? null
        : checkNumber('slots', slots, { min: 1, max: LIMITS.slotsPerNode, whole: true });
    this.networkMbps = checkNumber(
      'networkMbps',
      changed('cluster', 'networkMbps', networkMbps) ?? networkMbps,
      { min: 0.001 },
    );
    if (typeof config !== 'object' || config === null || Array.isArray(config)) {
      throw new ProgramError(
        msg("A cluster's config must be an object, not {given}.", { given: preview(config) }),
      );
    }
    this.config = config instanceof Map ? Object.fromEntries(config) : config;
  }
}

/** Describes the machines that the program runs on. Without it there are 3 nodes of 4 cores and 4 slots. */
export function cluster(options?: ClusterOptions): void {
  checkArguments('cluster', arguments, 1);
  declare(new Machines(options), 'cluster()');
}
