/** Notes what an answer takes from its lesson's read-only files, by standing between its own files and what they import. */
import { running } from '../../kernel/actor';
import type { ImportWatcher } from '../../kernel/actor';
import { callerLocation } from '../../kernel/source';
import { LIBRARIES } from '../../runtime/program/libraries';
import { Store, store } from '../../world/store';
import { Topic } from '../../world/topic';
import type { World } from '../../world/world';
import type { Belonging, Peek } from './record';

export class BelongingsWatch {
  /** The first time that the answer's own code read one of the lesson's topics, and not for a spout. */
  peek: Peek | null = null;
  /** The components whose job is to read topics. Null in Spark, where any task may. */
  sources: string[] | null = [];
  private readonly modules = new Map<string, object>();
  /** Each as "module:name". */
  private readonly taken = new Set<string>();
  private readonly opened = new Set<string>();
  private readonly copies = new WeakMap<Topic, Topic>();

  constructor(private readonly readOnly: string[]) {}

  readonly importing: ImportWatcher = (importer, module, exports) => {
    const isLessons = this.readOnly.includes(module);
    if (isLessons && !this.modules.has(module)) this.modules.set(module, exports);
    if (this.readOnly.includes(importer) || !(isLessons || LIBRARIES.has(module))) return exports;
    const get = (_: object, name: string | symbol): unknown => {
      if (typeof name === 'string') this.taken.add(`${module}:${name}`);
      const value = Reflect.get(exports, name);
      return value === store ? this.store : value instanceof Topic ? this.copyOf(value) : value;
    };
    return new Proxy(
      {},
      {
        get,
        has: (_, name) => name in exports,
        ownKeys: () => Object.keys(exports),
        getOwnPropertyDescriptor: (target, name) =>
          Object.hasOwn(exports, name)
            ? { get: () => get(target, name), enumerable: true, configurable: true }
            : undefined,
      },
    );
  };

  hasTaken(module: string, name: string): boolean {
    return this.taken.has(`${module}:${name}`);
  }

  /** What the read-only files export, and the stores that they keep to themselves. */
  belongingsIn({ stores }: World): Belonging[] {
    const exported = [...this.modules].flatMap(([file, exports]) =>
      Object.entries(exports).map(([name, value]) => ({ file, name, value })),
    );
    const isExported = (name: string): boolean =>
      exported.some(({ value }) => value instanceof Store && value.name === name);
    return [
      ...exported.map(({ file, name, value }): Belonging => {
        const kind = value instanceof Topic ? 'topic' : 'export';
        return { kind, name, file, isTaken: this.hasTaken(file, name) };
      }),
      ...[...stores.values()]
        .filter(({ name }) => !isExported(name))
        .map(({ name, location }): Belonging => {
          return { kind: 'store', name, file: location?.file ?? '', isTaken: this.opened.has(name) };
        }),
    ];
  }

  private readonly store = (...given: Parameters<typeof store>): Store => {
    this.opened.add(given[0]);
    return store(...given);
  };

  /** The goals work out the right results from the topic itself, so the answer gets one that it cannot alter. */
  private copyOf(topic: Topic): Topic {
    const record = (index: number): unknown => {
      this.reading(topic);
      return topic.record(index);
    };
    const copy = this.copies.get(topic) ?? Object.assign(Object.create(Topic.prototype), topic, { record });
    this.copies.set(topic, Object.freeze(copy));
    return copy;
  }

  private reading({ name }: Topic): void {
    const { component, process } = running.actor;
    if (this.peek || !this.sources || this.sources.includes(component ?? '')) return;
    const file = callerLocation()?.file;
    if (file && !this.readOnly.includes(file))
      this.peek = { topic: name, component, atMs: process.host.nowMs };
  }
}
