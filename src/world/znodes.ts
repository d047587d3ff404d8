import { copyValue } from '../kernel/codec/copy';
import { LIMITS, MB } from '../kernel/limits';
import { msg } from '../kernel/message';
import type { WorldReply, ZooKeeperRequest } from './port';
import { entryBytes } from './store-room';

/** What components keep in ZooKeeper. While it is down, their calls wait. */
export class Znodes {
  /** By the path of their parent, and then by name. */
  readonly children = new Map<string, Map<string, unknown>>();
  private bytes = 0;
  private waiting: (() => void)[] | null = null;

  setUp(up: boolean): void {
    const waiting = this.waiting ?? [];
    this.waiting = up ? null : waiting;
    if (up) for (const call of waiting) call();
  }

  call(request: ZooKeeperRequest, reply: (reply: WorldReply) => void): void {
    if (this.waiting) this.waiting.push(() => this.call(request, reply));
    else reply(this.apply(request));
  }

  private apply({ call, path, data }: ZooKeeperRequest): WorldReply {
    if (call === 'getChildren')
      return {
        value: new Map(Array.from(this.children.get(path) ?? [], ([name, one]) => [name, copyValue(one)])),
      };
    const [parent, name] = [path.slice(0, path.lastIndexOf('/')), path.slice(path.lastIndexOf('/') + 1)];
    const siblings = this.children.get(parent) ?? new Map<string, unknown>();
    const freed = siblings.has(name) ? entryBytes(path, siblings.get(name)) : 0;
    const bytes = this.bytes - freed + (call === 'setData' ? entryBytes(path, data) : 0);
    if (bytes > LIMITS.zooKeeperBytes)
      return {
        error: msg("ZooKeeper is full. Teacup's limit is {limit, number} MB.", {
          limit: LIMITS.zooKeeperBytes / MB,
        }),
      };
    this.bytes = bytes;
    if (call === 'setData') this.children.set(parent, siblings.set(name, data));
    else if (siblings.delete(name) && siblings.size === 0) this.children.delete(parent);
    return { value: undefined };
  }
}
