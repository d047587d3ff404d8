import { Actor } from '../../kernel/actor';
import type { Process } from '../../kernel/actor';
import { Latest } from '../../kernel/latest';
import type { BaseTaskHook, ITaskHook } from '../api/context';
import type { TaskStatus } from '../api/status';
import type { Tuple } from '../api/tuple';
import type { CallLoop } from './call-loop';

/** A task hook that may also hear a tuple being taken from the inbox. Only Teacup's own do. */
export interface TaskListener extends ITaskHook {
  taking?(tuple: Tuple): void;
}

type Events = Omit<BaseTaskHook, 'prepare' | 'cleanup'> & { taking(tuple: Tuple): void };

/** One instance of a spout or a bolt. */
export class Task<Component = unknown> extends Actor {
  /** What its factory made, and the rich spout or bolt that the executor calls, which may be a wrapper around that. */
  own: object | null = null;
  instance!: Component;
  /** Whether it will say itself when its fields are filled. */
  startsLater = false;
  readonly statusReaders: (() => TaskStatus)[] = [];
  /** Null when there are none, which is all that the path of a tuple then has to test. */
  hooks: TaskListener[] | null = null;
  /** The tuple that it is executing. */
  readonly input = new Latest<Tuple>();
  /** Data tuples that it has executed or, for a spout, emitted. */
  tuples = 0;

  constructor(
    process: Process,
    componentId: string,
    readonly id: number,
    /** Its executor, if it runs in one of Teacup's. */
    readonly loop?: CallLoop & { readonly serving: boolean },
  ) {
    super(process, componentId, id);
  }

  addHook(hook: TaskListener): void {
    this.hooks = [...(this.hooks ?? []), hook];
  }

  removeHook(hook: TaskListener): void {
    const others = this.hooks?.filter((other) => other !== hook) ?? [];
    this.hooks = others.length > 0 ? others : null;
  }

  tell<Event extends keyof Events>(event: Event, info: Parameters<Events[Event]>[0]): void {
    for (const hook of this.hooks ?? []) (hook[event] as ((given: typeof info) => void) | undefined)?.(info);
  }
}
