import type { Steps } from '../../../kernel/promises/async-function';
import type { Value } from '../../api/tuple';
import type { ZooKeeperClient } from '../../api/zookeeper-client';
import { awaited } from '../../api/waiting';

/** It is kept under the stream's name, which is why that must be unique. */
export function zooKeeperPath(stream: string, rest: string): string {
  return `/transactional/${encodeURIComponent(stream)}/${rest}`;
}

/** Storm stores metadata as JSON, so after a restart an object has its fields and none of its methods. */
function asData(value: Value): Value {
  if (typeof value !== 'object' || value === null) return typeof value === 'function' ? null : value;
  if (Array.isArray(value)) return value.map(asData);
  if (value instanceof Map) return new Map([...value].map(asData));
  if (value instanceof Set || value instanceof Date || value instanceof Uint8Array) return value;
  return Object.fromEntries(Object.entries(value).map(asData));
}

/** What each recent batch was made of, kept in ZooKeeper so that a replay after a crash can make it again. */
export class TxidLog {
  private constructor(
    private readonly zooKeeper: ZooKeeperClient,
    private readonly path: string,
    private readonly entries: Map<number, Value>,
  ) {}

  static *open(zooKeeper: ZooKeeperClient, path: string): Steps<TxidLog> {
    const children = yield* awaited(zooKeeper.getChildren(path));
    return new TxidLog(zooKeeper, path, new Map([...children].map(([txid, data]) => [Number(txid), data])));
  }

  get(txid: number): Value {
    return this.entries.get(txid) ?? null;
  }

  /** That of the nearest earlier batch that has any. */
  before(txid: number): Value {
    return this.get(this.txidBefore(txid));
  }

  /** Whether it has this batch, or a later one. */
  hasReached(txid: number): boolean {
    return [...this.entries.keys()].some((other) => other >= txid);
  }

  set(txid: number, data: Value): Promise<void> {
    this.entries.set(txid, data);
    return this.zooKeeper.setData(`${this.path}/${txid}`, asData(data));
  }

  /** Once a batch has committed, only its own entry can be needed again. */
  cleanUpTo(txid: number): Steps<void> {
    const needed = this.txidBefore(txid + 1);
    return this.remove((other) => other < txid && other !== needed);
  }

  *remove(isUnwanted: (txid: number) => boolean): Steps<void> {
    for (const txid of [...this.entries.keys()].filter(isUnwanted)) {
      this.entries.delete(txid);
      yield this.zooKeeper.delete(`${this.path}/${txid}`);
    }
  }

  private txidBefore(txid: number): number {
    return Math.max(...[...this.entries.keys()].filter((other) => other < txid && this.get(other) !== null));
  }
}
