/** Turns the steps of a flow into an ordinary topology of spouts and bolts. */
import { copyInstance } from '../../../world/copy-instance';
import type { IRichSpout } from '../../api/components';
import { Config } from '../../api/config';
import { TopologyBuilder } from '../../api/topology-builder';
import type { StormTopology } from '../../api/topology-builder';
import { TridentBoltExecutor } from '../batches/bolt-executor';
import type { Role } from '../batches/bolt-executor';
import { MasterBatchCoordinator } from '../batches/master-coordinator';
import { SpoutCoordinator } from '../batches/spout-coordinator';
import { SpoutExecutor } from '../batches/spout-executor';
import { BATCH, COMMIT, coordStream, explainStream, masterOf, SUCCESS } from '../batches/streams';
import { Subtopology } from '../batches/subtopology';
import { RequestSpout } from '../spouts/requests';
import type { Source } from '../spouts/source';
import { addAnswers } from './answers';
import { doubtsAbout } from './doubts';
import { batchGroups, connectedSets } from './flow';
import type { Flow, Node } from './flow';
import { fuse, inRunningOrder } from './fuse';
import type { Bolt } from './fuse';
import { IDENTITY, subscribe } from './partitioning';

/** A spout's node by itself, or the steps of a bolt. */
export interface Component {
  id: string;
  nodes: Node[];
  /** The repartitions by which tuples come in. */
  entrances: Node[];
  parallelism: number;
}

function boltId(bolt: Bolt, number: number): string {
  const names = bolt.flatMap(({ name }) => name ?? []);
  const label = names.filter((name, place) => name !== names[place - 1]).join('-');
  return label === '' ? `b-${number}` : `b-${number}-${label}`;
}

function mostTasks({ source }: Node): number {
  return (
    new Config(source?.given.getComponentConfiguration?.() ?? {}).get(Config.TOPOLOGY_MAX_TASK_PARALLELISM) ??
    Infinity
  );
}

class Compiler {
  private readonly builder = new TopologyBuilder();
  private readonly components: Component[];
  private readonly groups: Map<Node, string>;
  /** The groups that have a master coordinator. The others are DRPC streams, whose writes wait for no commit. */
  private readonly mastered = new Set<string>();

  constructor(private readonly flow: Flow) {
    addAnswers(flow);
    const bolts = fuse(flow);
    let functions = 0;
    const spoutId = ({ name, isDrpc }: Source): string => `spout-${name}${isDrpc ? functions++ : ''}`;
    const component = (id: string, nodes: Node[]): Component => {
      const entrances = nodes.flatMap(({ parents }) => parents.filter(({ partitioning }) => partitioning));
      for (const { written } of nodes) if (!written.components.includes(id)) written.components.push(id);
      return { id, nodes, entrances, parallelism: 1 };
    };
    this.groups = new Map(
      batchGroups(flow.nodes).flatMap((nodes, number) => nodes.map((node) => [node, `bg${number}`])),
    );
    this.components = [
      ...flow.nodes.flatMap((node) => (node.source ? component(spoutId(node.source), [node]) : [])),
      ...bolts.map((bolt, number) => component(boltId(bolt, number), bolt)),
    ];
  }

  compile(): StormTopology {
    const { components, flow } = this;
    this.shareParallelism();
    const groups = [...new Set(this.groups.values())];
    for (const group of groups) this.addSpouts(group);
    for (const component of components) if (!component.nodes[0].source) this.addBolt(component);
    for (const written of flow.operations) {
      const order = (id: string): number =>
        flow.nodes.findIndex((node) => node.written === written && this.homeOf(node)?.id === id);
      written.components.sort((one, other) => order(one) - order(other));
    }
    return Object.assign(this.builder.createTopology().withOutline(flow.operations), { explainStream });
  }

  private homeOf(node: Node): Component | undefined {
    return this.components.find(({ nodes }) => nodes.includes(node));
  }

  private senderOf(entrance: Node): Component {
    return this.homeOf(entrance.parents[0]) as Component;
  }

  /** Components with no repartition between them have the same number of tasks: the largest hint, if a spout allows it. */
  private shareParallelism(): void {
    const links = this.components.flatMap((component) =>
      component.entrances
        .filter(({ partitioning }) => partitioning === IDENTITY)
        .map((entrance): [Component, Component] => [this.senderOf(entrance), component]),
    );
    for (const set of connectedSets(this.components, links)) {
      const nodes = set.flatMap((component) => component.nodes);
      const parallelism = Math.min(Math.max(...nodes.map(({ hint = 1 }) => hint)), ...nodes.map(mostTasks));
      for (const component of set) component.parallelism = parallelism;
    }
  }

  private addSpouts(group: string): void {
    const { builder } = this;
    const master = masterOf(group);
    const spouts = this.components.filter(
      ({ nodes: [node] }) => node.source && this.groups.get(node) === group,
    );
    const sources = spouts.map(({ nodes }) => nodes[0].source as Source);
    const adapted = ({ adapt, given }: Source): ReturnType<Source['adapt']> => adapt(copyInstance(given));
    spouts.forEach(({ id, nodes: [node], parallelism }, place) => {
      const source = sources[place];
      if (source.isDrpc)
        return builder.setSpout(
          id,
          () => new RequestSpout(copyInstance(source.given) as IRichSpout, node, group),
          parallelism,
        );
      const coordinator = `$spoutcoord-${id}`;
      builder
        .setBolt(coordinator, () => new SpoutCoordinator(source.name, adapted(source)))
        .globalGrouping(master, BATCH)
        .globalGrouping(master, SUCCESS);
      const spout = builder.setBolt(id, () => new SpoutExecutor(node, source, group), parallelism);
      spout.allGrouping(coordinator, BATCH).allGrouping(master, SUCCESS);
      if (source.commits) spout.allGrouping(master, COMMIT);
      node.written.helpers = [master, coordinator];
    });
    if (sources.every(({ isDrpc }) => isDrpc)) return;
    this.mastered.add(group);
    const doubts = doubtsAbout(this.components, (node) => this.groups.get(node) === group);
    builder.setSpout(
      master,
      () =>
        new MasterBatchCoordinator(
          group,
          new Map(sources.map((one) => [one.name, adapted(one)])),
          () => doubts,
        ),
    );
  }

  private addBolt({ id, nodes, entrances, parallelism }: Component): void {
    const groupOf = (node: Node): string => this.groups.get(node) as string;
    const steps = inRunningOrder(nodes).map((node) => ({
      node,
      group: groupOf(node),
      inputs: node.parents.map((parent) => (parent.partitioning ? parent.stream : parent)),
      leaves: this.components.some((other) => other.entrances.some(({ parents }) => parents[0] === node)),
    }));
    const roles = [...new Set(entrances.map(groupOf))].map((group): Role => {
      const own = entrances.filter((entrance) => groupOf(entrance) === group);
      const senders = [...new Set(own.map((entrance) => this.senderOf(entrance)))];
      const commits =
        nodes.some((node) => node.factory && groupOf(node) === group) && this.mastered.has(group);
      return {
        group,
        streams: own.map(({ stream }) => stream),
        sources: senders.map((sender) => ({
          id: sender.id,
          isSingle: Boolean(sender.nodes[0].source?.isDrpc),
        })),
        master: commits ? masterOf(group) : null,
      };
    });
    const bolt = this.builder.setBolt(
      id,
      () => new TridentBoltExecutor(new Subtopology(steps), roles),
      parallelism,
    );
    for (const entrance of entrances)
      subscribe(bolt, this.senderOf(entrance).id, entrance.stream, entrance.partitioning ?? IDENTITY);
    for (const { group, sources, master } of roles) {
      for (const source of sources) bolt.directGrouping(source.id, coordStream(group));
      if (master) bolt.allGrouping(master, COMMIT);
    }
  }
}

const flows = new WeakMap<StormTopology, Flow>();

export function compile(flow: Flow): StormTopology {
  const copy = flow.copy();
  const topology = new Compiler(copy).compile();
  flows.set(topology, copy);
  return topology;
}

/** What a topology was made from, if Trident made it. */
export function flowOf(topology: StormTopology): Flow | undefined {
  return flows.get(topology);
}
