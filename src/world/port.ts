/** All that crosses between a process and the outside world, which lives in the coordinator. */
import { running } from '../kernel/actor';
import type { Process } from '../kernel/actor';
import type { Host } from '../kernel/host';
import type { Text } from '../kernel/message';
import type { Problem } from '../kernel/source';
import type { Arrivals } from './arrivals';
import type { DrpcCall } from './drpc-requests';
import type { RunParams } from './run-params';

export type StoreKey = string | number;

export type StoreRequest =
  | { kind: 'get'; store: string; key: StoreKey }
  | { kind: 'getAll'; store: string; keys: StoreKey[] }
  | { kind: 'put'; store: string; pairs: [StoreKey, unknown][] }
  | { kind: 'increment'; store: string; key: StoreKey; by: number };

export interface ZooKeeperRequest {
  kind: 'zookeeper';
  call: 'getChildren' | 'setData' | 'delete';
  path: string;
  data: unknown;
}

/** See `announce.ts`. */
export interface Announcement<Event = unknown> {
  timeMs: number;
  task: number;
  event: Event;
}

export type WorldRequest =
  | StoreRequest
  | { kind: 'drpc'; call: DrpcCall }
  | ZooKeeperRequest
  | { kind: 'announce'; announcement: Announcement }
  /** `offsets` are each partition's first record not yet committed. A `group` is one reader of the topic. */
  | { kind: 'commit'; topic: string; group: string; offsets: [partition: number, offset: number][] }
  /** Answered with the group's offsets, by partition. */
  | { kind: 'join'; topic: string; group: string };

export type WorldReply = { value: unknown } | { error: Text };

export interface WorldPort {
  /** `onReply` is called in an event of the asking process, so never once that has ended. */
  request(request: WorldRequest, onReply?: (reply: WorldReply) => void): void;
  arrivals(topic: string): Arrivals;
}

/** A process's side of the world: its port, and what its evaluation of the program declared. */
export interface WorldAccess {
  port: WorldPort;
  /** Seeds the `Math.random` that a topic's `record` sees. */
  seed: number;
  /** Null in a worker, which evaluates the top level again: only the first evaluation creates or changes anything. */
  creator: {
    /** Is given each `Topic` and `Store` as the program makes it. */
    create(made: object): void;
    warn(doubt: Problem): void;
    drpc?: { functions: Set<string> };
  } | null;
  params: RunParams;
}

const accessByHost = new WeakMap<Host, WorldAccess>();

export function connectToWorld(process: Process, access: WorldAccess): void {
  accessByHost.set(process.host, access);
}

/** For the process whose program code is running. */
export function worldAccess(): WorldAccess {
  return accessByHost.get(running.actor.process.host) as WorldAccess;
}
