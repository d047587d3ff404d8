/** What Nimbus does with a submitted topology: checks it, adds the ackers, and numbers the tasks. */
import { classLocation } from '../../kernel/classes';
import { LIMITS } from '../../kernel/limits';
import { msg, quotedNames } from '../../kernel/message';
import { ProgramError } from '../../kernel/source';
import type { Problem } from '../../kernel/source';
import { sumOf } from '../../kernel/totals';
import type { Machines } from '../../world/machines';
import type { RunParams } from '../../world/run-params';
import type { IComponent, Subscription } from '../api/components';
import { Config } from '../api/config';
import { instantiate, richFormOf } from '../api/instances';
import { TICKS } from '../api/stream';
import type { DeclaredComponent, DeclaredInput, StormSubmission } from '../api/topology-builder';
import { extended } from '../api/topology-editor';
import type { Extender } from '../api/topology-editor';
import { ACKER, isSystemId, SYSTEM } from '../graph';
import type { GraphEdge } from '../graph';
import { changeComponent, changedSettings, offerWorkers } from './changes';
import { declaredStreams, tooManyStreams } from './declared-streams';
import type { ComponentPlan, Plan } from './plan';
import { checkSettings, DEFAULTS } from './settings';

export const EVENT_LOGGER = '__eventlogger';

function describe(declared: DeclaredComponent, instance: IComponent, warnings: Problem[]): ComponentPlan {
  const { id, kind, hint, location } = declared;
  if (isSystemId(id)) {
    throw new ProgramError(
      msg("{id} is not a valid component id: __ is kept for Storm's own.", { id }),
      location,
    );
  }
  const component = richFormOf(instance);
  warnings.push(...(component.warningsAtSubmit?.() ?? []));
  const own = component.getComponentConfiguration?.() ?? {};
  const written = classLocation(instance) ?? location;
  const config = {
    ...checkSettings(own instanceof Config ? own : new Config(own), 'component', written, warnings),
    ...checkSettings(declared.config, 'component', location, warnings),
  };
  const streams = declaredStreams(component);
  return { id, kind, tasks: [0, 0], executors: hint, streams, inputs: [], config, location: written };
}

/** One component for each `extendTopology` method among them, by id. */
function extendersAmong(instances: Map<string, Extender>): Map<string, Extender> {
  const methods = new Set<unknown>([undefined]);
  return new Map(
    [...instances].filter(([, { extendTopology }]) => methods.size < methods.add(extendTopology).size),
  );
}

function systemComponents(config: Record<string, unknown>): ComponentPlan[] {
  const kinds = [
    [ACKER, 'acker', Config.TOPOLOGY_ACKER_EXECUTORS],
    [EVENT_LOGGER, 'bolt', Config.TOPOLOGY_EVENTLOGGER_EXECUTORS],
  ] as const;
  return kinds.flatMap(([id, kind, key]): ComponentPlan[] => {
    const executors = (config[key] ?? config[Config.TOPOLOGY_WORKERS]) as number;
    const own = { [Config.TOPOLOGY_TASKS]: executors };
    if (executors === 0) return [];
    return [{ id, kind, tasks: [0, 0], executors, streams: [], inputs: [], config: own, location: null }];
  });
}

function subscribe(bolt: ComponentPlan, input: DeclaredInput, components: ComponentPlan[]): void {
  const { from, stream, grouping, fields, location } = input;
  const source = components.find(({ id }) => id === from);
  if (!source) {
    const known = quotedNames(components.map(({ id }) => id));
    throw new ProgramError(
      msg("''{bolt}'' subscribes from non-existent component ''{from}''. The components are {known}.", {
        bolt: bolt.id,
        from,
        known,
      }),
      location,
    );
  }
  const output = source.streams.find(({ id }) => id === stream);
  if (!output) {
    const known = quotedNames(source.streams.map(({ id }) => id));
    throw new ProgramError(
      msg(
        "''{bolt}'' subscribes from non-existent stream ''{stream}'' of ''{from}'', whose declareOutputFields declares {known}.",
        { bolt: bolt.id, stream, from, known },
      ),
      location,
    );
  }
  // Storm looks in all of the source's streams here. A field of the wrong stream fails only at the emit.
  const missing = fields.find((field) => !source.streams.some((other) => other.fields.includes(field)));
  if (missing !== undefined) {
    const known = quotedNames(output.fields);
    throw new ProgramError(
      msg(
        "''{bolt}'' groups on the non-existent field ''{missing}''. Stream ''{stream}'' of ''{from}'' has {known}.",
        { bolt: bolt.id, missing, stream, from, known },
      ),
      location,
    );
  }
  const edge = { from, to: bolt.id, stream, grouping, fields };
  bolt.inputs.push(edge);
  output.subscribers.push(edge);
}

/** Storm accepts such a subscription, and it changes nothing: a bolt gets ticks if it has a tick frequency. */
function subscribeToSystem(
  bolt: ComponentPlan,
  input: DeclaredInput,
  config: Plan['config'],
  warnings: Problem[],
): void {
  const { stream, fields, location } = input;
  if (stream !== TICKS.streamId || fields.some((field) => !TICKS.positions.has(field))) {
    throw new ProgramError(
      msg(
        "''{bolt}'' subscribes to ''__system'', whose only stream here is ''__tick'', with the one field ''rate_secs''.",
        { bolt: bolt.id },
      ),
      location,
    );
  }
  if ({ ...config, ...bolt.config }[Config.TOPOLOGY_TICK_TUPLE_FREQ_SECS] !== null) return;
  const message = msg(
    "''{bolt}'' subscribes to ticks, but none will come until topology.tick.tuple.freq.secs is set.",
    { bolt: bolt.id },
  );
  warnings.push({ message, location });
}

/** A key that is meant for the other kind of component does nothing, in Storm too. */
function warnOfMisplacedKey({ id, kind, config, location }: DeclaredComponent, warnings: Problem[]): void {
  const key = kind === 'spout' ? Config.TOPOLOGY_TICK_TUPLE_FREQ_SECS : Config.TOPOLOGY_MAX_SPOUT_PENDING;
  if ((config.get(key) ?? null) === null) return;
  const message =
    kind === 'spout'
      ? msg("As in Storm, {key} has no effect on the spout ''{id}''. Only bolts get ticks.", { key, id })
      : msg(
          "As in Storm, {key} has no effect on the bolt ''{id}''. Set it on a spout, or in the topology's config.",
          { key, id },
        );
  warnings.push({ message, location: config.locations.get(key) ?? location });
}

function warningsAboutInputs(
  { inputs, tasks }: ComponentPlan,
  instance: IComponent | undefined,
  components: ComponentPlan[],
): Problem[] {
  const subscription = (edge: GraphEdge): Subscription => ({
    ...edge,
    streamFields:
      components.find(({ id }) => id === edge.from)?.streams.find(({ id }) => id === edge.stream)?.fields ??
      [],
  });
  return instance?.warningsAboutInputs?.(inputs.map(subscription), tasks[1] - tasks[0] + 1) ?? [];
}

/** Ids run from 1 over the components in character-code order. Returns how many there are. */
function numberTasks(components: ComponentPlan[], topologyConfig: Record<string, unknown>): number {
  components.sort((one, other) => (one.id < other.id ? -1 : 1));
  let lastTask = 0;
  for (const component of components) {
    const config = { ...topologyConfig, ...component.config } as Record<string, number | null>;
    const wanted = config[Config.TOPOLOGY_TASKS] ?? component.executors;
    // Storm applies the cap before it adds its own components.
    const cap = isSystemId(component.id) ? null : config[Config.TOPOLOGY_MAX_TASK_PARALLELISM];
    const tasks = Math.min(wanted, cap ?? Infinity);
    component.executors = Math.min(component.executors, tasks);
    component.tasks = [lastTask + 1, (lastTask += tasks)];
  }
  return lastTask;
}

/** Throws a `ProgramError` for what Storm would refuse, and adds to `warnings` what it would let pass. */
export function makePlan(
  submission: StormSubmission,
  machines: Machines,
  params: RunParams,
  warnings: Problem[],
): Plan {
  const { name, location } = submission;
  const config = {
    ...DEFAULTS,
    ...checkSettings(new Config(machines.config), 'cluster', machines.location, warnings),
    ...checkSettings(submission.config, 'topology', location, warnings),
    ...changedSettings(params, warnings),
    [Config.TOPOLOGY_NAME]: name,
  };
  const instances = new Map(
    submission.topology.components.map((declared) => [declared.id, instantiate(declared)]),
  );
  const extenders = extendersAmong(instances);
  const topology = extended(
    submission.topology,
    [...extenders.values()],
    submission.settingsOver(machines.config),
  );
  offerWorkers(config, params);
  const components = topology.components.map((declared) =>
    describe(declared, instances.get(declared.id) ?? instantiate(declared), warnings),
  );
  for (const component of components) changeComponent(component, config, params);
  for (const declared of topology.components) warnOfMisplacedKey(declared, warnings);
  if (sumOf(components, ({ streams }) => streams.length) > LIMITS.streams) throw tooManyStreams(location);
  topology.components.forEach(({ inputs }, index) => {
    for (const input of inputs) {
      if (input.from === SYSTEM) subscribeToSystem(components[index], input, config, warnings);
      else subscribe(components[index], input, components);
    }
  });
  if (!components.some(({ kind }) => kind === 'spout')) {
    throw new ProgramError(
      msg("Topology ''{name}'' has no spout. Add one with builder.setSpout.", { name }),
      location,
    );
  }
  components.push(...systemComponents(config));
  const tasks = numberTasks(components, config);
  if (tasks > LIMITS.tasks) {
    throw new ProgramError(
      msg('A topology may have at most {limit, number} tasks; this one has {tasks, number}.', {
        limit: LIMITS.tasks,
        tasks,
      }),
      location,
    );
  }
  for (const component of components)
    warnings.push(...warningsAboutInputs(component, instances.get(component.id), components));
  return { name, id: `${name}-1-0`, config, components, extendedBy: [...extenders.keys()] };
}
