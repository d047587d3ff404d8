/** The cluster as it truly is, whatever Nimbus knows of it. */
import type { Text } from '../../kernel/message';
import type { TaskRange } from '../graph';

/** Storm's four states, and `REMOVED` once a kill's wait is over. */
export type TopologyStatus = 'ACTIVE' | 'INACTIVE' | 'REBALANCING' | 'KILLED' | 'REMOVED';

export interface NodeView {
  number: number;
  host: string;
  up: boolean;
  supervisorUp: boolean;
  /** Whether Nimbus avoids it, since its supervisor has been missing too often. */
  blacklisted: boolean;
  cores: number;
  /** The cores that were busy over the last second, on average. */
  coresInUse: number;
  networkMbps: number;
  ports: number[];
}

/** An assigned slot, whether or not a process runs in it. */
export interface WorkerView {
  /** From 1, by lowest task id: the N of `worker:N`. */
  number: number;
  node: number;
  port: number;
  executors: TaskRange[];
  /** `waiting`: it has been launched, but runs nothing until it has connected to ZooKeeper and to its peers. */
  state: 'running' | 'waiting' | 'frozen' | 'down';
  /** While it is waiting, the numbers of the workers that it cannot reach. */
  waitsFor: number[];
  /** Its process's `Placement.launch`, or null while it is down. */
  launch: number | null;
  restarts: number;
  heapLimitBytes: number;
}

export type ClusterEventKind =
  // The operator
  | 'action'
  | 'refused'
  // A worker
  | 'worker-waits'
  | 'connected'
  | 'thaw'
  | 'worker-exit'
  | 'worker-crash'
  // A supervisor
  | 'launch'
  | 'relaunch'
  | 'exit-seen'
  | 'heartbeat-old'
  | 'killed'
  | 'supervisor-exit'
  // ZooKeeper
  | 'session-expired'
  // Nimbus
  | 'status'
  | 'removed'
  | 'given-up'
  | 'assignment'
  | 'no-slot'
  | 'scheduler-error'
  | 'blacklisted'
  | 'off-blacklist'
  | 'nimbus-waits'
  | 'nimbus-resumes'
  | 'nimbus-exit';

export interface ClusterEvent {
  timeMs: number;
  kind: ClusterEventKind;
  /** A whole sentence, with whoever acts in bold. */
  message: Text;
  /** The node and the slot that it is about, if any. */
  node: number | null;
  port: number | null;
}

/** What will happen next if nothing changes, so that a long wait does not look like a hang. */
export interface Countdown {
  atMs: number;
  message: Text;
}

export type ClusterPart = 'workers' | 'supervisors' | 'nimbus' | 'zookeeper';

export interface ZooKeeperNode {
  path: string;
  value: Text;
  ephemeral: boolean;
}

export interface ClusterView {
  topologyId: string;
  status: TopologyStatus;
  nimbusUp: boolean;
  /** The nodes whose supervisors a new Nimbus must hear from before it schedules anything. */
  nimbusWaitsFor: number[];
  zooKeeperUp: boolean;
  nodes: NodeView[];
  workers: WorkerView[];
  zooKeeper: ZooKeeperNode[];
  /** The latest events, oldest first. */
  timeline: ClusterEvent[];
  countdowns: (Countdown & { by: ClusterPart })[];
}
