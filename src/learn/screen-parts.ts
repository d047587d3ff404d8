/** The ids by which a lesson names parts of the screen, to point at them or to show only those it has taught. */

/** The tabs that a lesson can show. The graph is always there. */
export const VIEWS = [
  'storm-ui',
  'batches',
  'streaming',
  'tuning',
  'cluster',
  'tuples',
  'world',
  'state',
  'debugger',
  'findings',
  'lab',
  'log',
] as const;

/** An assignment's tabs. The debugger comes when it is used, and the lab cannot replay a failure beside given actions. */
export const ASSIGNMENT_VIEWS = VIEWS.filter((view) => view !== 'debugger' && view !== 'lab');

/** The parts of the Storm UI tab: first the topology's page, then a component's. Both engines have `charts`. */
export const TABLES = [
  'charts',
  'spouts',
  'bolts',
  'load',
  'pending-trees',
  'comparison',
  'topology-summary',
  'topology-stats',
  'worker-resources',
  'topology-configuration',
  'component-summary',
  'errors',
  'spout-stats',
  'bolt-stats',
  'input-stats',
  'output-stats',
  'executors',
  'component-configuration',
  // The Streaming tab's, above its tables of batches.
  'load-gauge',
  'timelines',
  'latest-batch',
] as const;

export const COLUMNS = [
  // Storm UI's own.
  'id',
  'executors',
  'tasks',
  'emitted',
  'transferred',
  'complete-latency',
  'acked',
  'failed',
  'capacity',
  'execute-latency',
  'executed',
  'process-latency',
  'last-error',
  'error-time',
  'error-host',
  'error-port',
  'error',
  'window',
  'component',
  'stream',
  'uptime',
  'host',
  'port',
  'num-executors',
  'components',
  'key',
  'value',
  // Teacup's, in the tables `errors`, `load` and `pending-trees`.
  'error-tuple',
  'error-line',
  'state',
  'rate',
  'busy',
  'blocked',
  'idle',
  'inbox',
  'inbox-fill',
  'next-tuple',
  'pending',
  'oldest-tree',
  'times-out-in',
  'timed-out',
  'failed-by-bolt',
  // Spark's tables of batches.
  'records',
  'partitions',
  'scheduling-delay',
  'processing-time',
  'total-delay',
  'status',
  'output-ops',
] as const;

/** Run, Stop and Pause are always there. */
export const CONTROLS = [
  'clock',
  'step',
  'timeline',
  'speed',
  'seed',
  'scenario',
  'add-file',
  'window',
  'system-stats',
  'previous-run',
  'deactivate',
  'rebalance',
  'kill',
  // All of Topics & stores besides what a store holds and how many records a topic has.
  'world-details',
  // In the Cluster tab: each with its switch, its events and its countdowns.
  'supervisors',
  'nimbus',
  'zookeeper',
  'slots',
  // The graph's: its switches and tools, then what it draws besides cards, wires and tuples.
  'workers',
  'ackers',
  'follow',
  'zoom',
  'rates',
  'inboxes',
  'capacity',
  'acks',
] as const;

export interface ScreenParts {
  tables: readonly TableId[];
  columns: readonly ColumnId[];
  controls: readonly ControlId[];
}

export type View = (typeof VIEWS)[number];
export type TableId = (typeof TABLES)[number];
export type ColumnId = (typeof COLUMNS)[number];
export type ControlId = (typeof CONTROLS)[number];
