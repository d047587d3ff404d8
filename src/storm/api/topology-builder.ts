import { checkName, checkStrings } from '../../kernel/arguments';
import { declare, Submitted } from '../../kernel/evaluation';
import { checkArguments } from '../../kernel/extra-arguments';
import { LIMITS } from '../../kernel/limits';
import { msg } from '../../kernel/message';
import type { Text } from '../../kernel/message';
import { callerLocation, ProgramError } from '../../kernel/source';
import type { SourceLocation } from '../../kernel/source';
import { preview } from '../../kernel/text';
import type { Command } from '../cluster/nimbus';
import { DEFAULT_STREAM } from '../graph';
import type { GroupingName, WrittenOperation } from '../graph';
import { lambdaBolt } from '../lambda/lambda-bolt';
import type { BoltLambda } from '../lambda/lambda-bolt';
import { factoryOrLambda } from '../lambda/lambda-spout';
import type { BaseWindowedBolt } from '../windows/windowed-bolt';
import type { BaseBasicBolt } from './basic-bolt';
import type { IComponent, IRichBolt, IRichSpout } from './components';
import { Config } from './config';
import { checkCustomGrouping } from './custom-grouping';
import type { CustomStreamGrouping } from './custom-grouping';
import { BaseWorkerHook, hasHookMethod } from './hooks';
import type { IWorkerHook } from './hooks';

type CustomGrouping = CustomStreamGrouping | (() => CustomStreamGrouping);

/** @internal */
export interface DeclaredInput {
  from: string;
  stream: string;
  grouping: GroupingName;
  fields: string[];
  custom: CustomGrouping | null;
  location: SourceLocation | null;
}

/** @internal */
export interface DeclaredComponent {
  id: string;
  kind: 'spout' | 'bolt';
  factory: () => IComponent;
  hint: number;
  config: Config;
  inputs: DeclaredInput[];
  /** What each task's bolt is wrapped in, innermost first. */
  wrappers: ((bolt: IRichBolt) => IRichBolt)[];
  location: SourceLocation | null;
}

/** Sets up one component. What is set here beats its own `getComponentConfiguration`. */
export class SpoutDeclarer {
  /** @internal */
  constructor(/** @internal */ protected readonly component: DeclaredComponent) {}

  /** Its tasks, which stay fixed for the topology's life. Default: the parallelism hint. */
  setNumTasks(tasks: number): this {
    return this.addConfiguration(Config.TOPOLOGY_TASKS, tasks);
  }

  setMaxTaskParallelism(max: number): this {
    return this.addConfiguration(Config.TOPOLOGY_MAX_TASK_PARALLELISM, max);
  }

  setMaxSpoutPending(max: number): this {
    return this.addConfiguration(Config.TOPOLOGY_MAX_SPOUT_PENDING, max);
  }

  setDebug(on: boolean): this {
    return this.addConfiguration(Config.TOPOLOGY_DEBUG, on);
  }

  addConfiguration(key: string, value: unknown): this {
    this.component.config.put(key, value);
    return this;
  }

  addConfigurations(settings: Config | Record<string, unknown>): this {
    this.component.config.putAll(settings);
    return this;
  }
}

/** Also says which streams a bolt subscribes to, and how their tuples are dealt among its tasks. */
export class BoltDeclarer extends SpoutDeclarer {
  /** Spreads tuples evenly, but keeps to tasks in the sender's worker until those are loaded. */
  shuffleGrouping(source: string, stream?: string): this {
    return this.subscribe('shuffle', source, stream);
  }

  /** Equal values of these fields always go to the same task. */
  fieldsGrouping(source: string, fields: string[]): this;
  fieldsGrouping(source: string, stream: string, fields: string[]): this;
  fieldsGrouping(source: string, second: unknown, third?: unknown): this {
    return this.subscribeByKey('fields', source, second, third);
  }

  /** Every task gets every tuple. */
  allGrouping(source: string, stream?: string): this {
    return this.subscribe('all', source, stream);
  }

  /** The task with the lowest id gets every tuple. */
  globalGrouping(source: string, stream?: string): this {
    return this.subscribe('global', source, stream);
  }

  /** Each tuple goes to a task drawn at random. */
  noneGrouping(source: string, stream?: string): this {
    return this.subscribe('none', source, stream);
  }

  /** The sender names the task, with `emitDirect`. */
  directGrouping(source: string, stream?: string): this {
    return this.subscribe('direct', source, stream);
  }

  /** Shuffles among the tasks in the sender's worker if there are any, however loaded. Otherwise among all. */
  localOrShuffleGrouping(source: string, stream?: string): this {
    return this.subscribe('localOrShuffle', source, stream);
  }

  /** Each key has two tasks, and goes to the one that this sender has used less. With no fields, the first value is the key. */
  partialKeyGrouping(source: string, fields: string[]): this;
  partialKeyGrouping(source: string, stream: string, fields: string[]): this;
  partialKeyGrouping(source: string, second: unknown, third?: unknown): this {
    return this.subscribeByKey('partialKey', source, second, third);
  }

  /** Your own code chooses the tasks. Give a factory, or an object that is copied for each sending executor. */
  customGrouping(source: string, grouping: CustomGrouping): this;
  customGrouping(source: string, stream: string, grouping: CustomGrouping): this;
  customGrouping(source: string, second: unknown, third?: unknown): this {
    const [stream, custom] = (third === undefined ? [undefined, second] : [second, third]) as [
      unknown,
      CustomGrouping,
    ];
    if (isClass(custom)) {
      throw new ProgramError(
        msg('customGrouping takes a factory, not a class. Write () => new {name}().', { name: custom.name }),
      );
    }
    if (typeof custom !== 'function') checkCustomGrouping(custom);
    return this.subscribe('custom', source, stream, [], custom);
  }

  private subscribeByKey(grouping: GroupingName, source: string, second: unknown, third: unknown): this {
    const fields = checkStrings(`${grouping}Grouping(fields)`, third ?? second);
    return this.subscribe(grouping, source, third === undefined ? undefined : second, fields);
  }

  private subscribe(
    grouping: GroupingName,
    source: unknown,
    streamId: unknown = DEFAULT_STREAM,
    fields: string[] = [],
    custom: CustomGrouping | null = null,
  ): this {
    const from = checkName(`${grouping}Grouping(source)`, source);
    const stream = checkName(`${grouping}Grouping(stream)`, streamId);
    // A second subscription to one stream replaces the first.
    const others = this.component.inputs.filter((input) => input.from !== from || input.stream !== stream);
    this.component.inputs = [
      ...others,
      { from, stream, grouping, fields, custom, location: callerLocation() },
    ];
    return this;
  }
}

export class StormTopology {
  /** @internal */
  outline?: WrittenOperation[];
  /** @internal What the tuples of a stream are for, where that is not for the program to know. */
  explainStream?: (stream: string) => Text | null;

  /** @internal */
  constructor(
    /** @internal */ readonly components: DeclaredComponent[],
    /** @internal */ readonly workerHooks: (IWorkerHook | (() => IWorkerHook))[],
  ) {}

  /** @internal Says what the program wrote to get these components. Each then points to its first operation. */
  withOutline(outline: WrittenOperation[]): this {
    this.outline = outline;
    for (const component of this.components) {
      const first = outline.find(({ components, helpers = [] }) =>
        [...components, ...helpers].includes(component.id),
      );
      component.location = first?.location ?? component.location;
    }
    return this;
  }
}

/** @internal */
export function isClass(value: unknown): value is new () => unknown {
  return typeof value === 'function' && /^class\b/.test(Function.prototype.toString.call(value));
}

function checkFactory(method: string, id: string, factory: unknown): void {
  if (typeof factory === 'function' && !isClass(factory)) return;
  const name = (isClass(factory) ? factory.name : (factory as object | undefined)?.constructor?.name) || '…';
  const example = `${method}('${id}', () => new ${name}())`;
  throw new ProgramError(
    isClass(factory)
      ? msg(
          '{method} takes a factory, not a class, so that each task gets an object of its own. Write {example}.',
          { method, example },
        )
      : msg(
          '{method} takes a factory, not an instance, so that each task gets an object of its own. Write {example}.',
          { method, example },
        ),
  );
}

/** Storm stores a topology's code under its name, and allows only these characters there. It forbids the dot too. */
export const NOT_IN_TOPOLOGY_NAME = /[^\p{Alphabetic}\p{M}\p{Nd}\p{Pc}\p{Join_Control} \t-]/gu;

export class TopologyBuilder {
  /** @internal */
  protected readonly components = new Map<string, DeclaredComponent>();
  private readonly workerHooks: (IWorkerHook | (() => IWorkerHook))[] = [];

  /** `factory` is called for each task. `parallelismHint` is how many executors it starts with. */
  setSpout(id: string, factory: () => IRichSpout, parallelismHint?: number | null): SpoutDeclarer;
  /** A spout with no class: `supplier` is called again and again. Each result but null is emitted, untracked, in the field `lambda`. */
  setSpout(id: string, supplier: () => unknown, parallelismHint?: number | null): SpoutDeclarer;
  setSpout(id: string, given: () => unknown, parallelismHint?: number | null): SpoutDeclarer {
    checkFactory('setSpout', id, given);
    return new SpoutDeclarer(this.add('spout', id, factoryOrLambda(given), parallelismHint));
  }

  /** `factory` is called for each task. `parallelismHint` is how many executors it starts with. */
  setBolt(
    id: string,
    factory: (() => IRichBolt | BaseBasicBolt | BaseWindowedBolt) | BoltLambda,
    parallelismHint?: number | null,
  ): BoltDeclarer;
  /** A basic bolt with no class: `lambda` is called for each tuple, and `fields` names what it emits. */
  setBolt(id: string, lambda: BoltLambda, ...fields: string[]): BoltDeclarer;
  setBolt(id: string, lambda: BoltLambda, parallelismHint: number | null, ...fields: string[]): BoltDeclarer;
  setBolt(id: string, given: BoltLambda, ...rest: unknown[]): BoltDeclarer {
    checkFactory('setBolt', id, given);
    // A lambda has a parameter for the tuple, and a factory has none.
    const isLambda = given.length > 0;
    if (!isLambda) checkArguments('setBolt', arguments, 3);
    const startsWithField = isLambda && (typeof rest[0] === 'string' || Array.isArray(rest[0]));
    const [hint, ...fields] = startsWithField ? [null, ...rest] : rest;
    const factory = isLambda ? lambdaBolt(given, fields) : (given as () => IComponent);
    return new BoltDeclarer(this.add('bolt', id, factory, hint as number | null));
  }

  addWorkerHook(hook: IWorkerHook | (() => IWorkerHook)): void {
    if (typeof hook === 'function' ? isClass(hook) : !hasHookMethod(hook, BaseWorkerHook))
      throw new ProgramError(
        msg(
          'addWorkerHook takes a hook, with a start or a shutdown method. Write builder.addWorkerHook(new MyHook()).',
        ),
      );
    this.workerHooks.push(hook);
  }

  createTopology(): StormTopology {
    return new StormTopology([...this.components.values()], [...this.workerHooks]);
  }

  private add(
    kind: 'spout' | 'bolt',
    id: string,
    factory: () => IComponent,
    hint?: number | null,
  ): DeclaredComponent {
    checkName(kind === 'spout' ? 'setSpout(id)' : 'setBolt(id)', id);
    const taken = this.components.get(id);
    if (taken)
      throw new ProgramError(
        msg("{kind, select, spout {A spout} other {A bolt}} has already been declared for id ''{id}''.", {
          kind: taken.kind,
          id,
        }),
      );
    if (this.components.size === LIMITS.components) {
      throw new ProgramError(
        msg('A topology may have at most {limit} components.', { limit: LIMITS.components }),
      );
    }
    if (!Number.isInteger(hint ?? 1) || (hint ?? 1) < 1)
      throw new ProgramError(
        msg(
          "Parallelism must be positive: the hint of ''{id}'' must be a whole number of 1 or more, not {given}.",
          { id, given: preview(hint) },
        ),
      );
    const location = callerLocation();
    const component = {
      id,
      kind,
      factory,
      hint: hint ?? 1,
      config: new Config(),
      inputs: [],
      wrappers: [],
      location,
    };
    this.components.set(id, component);
    return component;
  }
}

/** @internal */
export class StormSubmission extends Submitted {
  readonly location = callerLocation();
  readonly config: Config;
  /** Carries out what a `LocalCluster` asks. Only the first evaluation has it. */
  onCommand: ((command: Command) => void) | null = null;

  constructor(
    readonly name: string,
    config: Config | Record<string, unknown>,
    readonly topology: StormTopology,
  ) {
    super();
    // A copy, since settings made after the submit have no effect.
    this.config = new Config(config);
    if (config instanceof Config) config.locations.forEach((at, key) => this.config.locations.set(key, at));
  }

  /** Its settings over the cluster's, with those whose values are code. */
  settingsOver(clusterSettings: Record<string, unknown> = {}): Config {
    return new Config([...new Config(clusterSettings), ...this.config]);
  }
}

export const StormSubmitter = {
  /** Runs the topology. A program submits one. */
  submitTopology(name: string, conf: Config | Record<string, unknown>, topology: StormTopology): void {
    if (typeof (topology as { build?: unknown } | null)?.build === 'function')
      throw new ProgramError(msg("Write submitTopology('name', conf, topology.build())."));
    if (!(topology instanceof StormTopology) || typeof conf !== 'object' || conf === null) {
      throw new ProgramError(msg("Write submitTopology('name', conf, builder.createTopology())."));
    }
    const [character] = checkName('submitTopology(name)', name).match(NOT_IN_TOPOLOGY_NAME) ?? [];
    if (character) {
      throw new ProgramError(
        msg(
          "A topology's name may have only letters, digits, spaces, _ and -, but ''{name}'' has ''{character}''.",
          { name, character },
        ),
      );
    }
    declare(new StormSubmission(name, conf, topology), 'submitTopology');
  },

  /** The same. There is nothing to upload here, and so no progress to show. */
  submitTopologyWithProgressBar(
    name: string,
    conf: Config | Record<string, unknown>,
    topology: StormTopology,
  ): void {
    StormSubmitter.submitTopology(name, conf, topology);
  },
};
