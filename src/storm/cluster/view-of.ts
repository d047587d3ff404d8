import { heapLimitBytes } from '../heap/heap-limit';
import { liveProcess } from './assignment';
import type { WorkerProcess } from './assignment';
import { unreachablePeers } from './connections';
import type { StormCluster } from './storm-cluster';
import type { ClusterPart, ClusterView, Countdown, NodeView, WorkerView } from './view';
import { componentsNodes, zooKeeperTree } from './zookeeper-tree';

function nodeViews({ nodes, nimbus, setup }: StormCluster): NodeView[] {
  const { networkMbps } = setup.machines;
  return nodes.map((node) => {
    const { number, host, up, supervisorUp, cores, coresInUse, ports } = node;
    const blacklisted = nimbus.assignments.blacklist.has(node);
    return {
      number,
      host,
      up,
      supervisorUp,
      blacklisted,
      cores: cores.count,
      coresInUse,
      networkMbps,
      ports,
    };
  });
}

function stateOf(process: WorkerProcess | null): WorkerView['state'] {
  if (!process) return 'down';
  if (process.thaw) return 'frozen';
  return process.stage === 'waiting' ? 'waiting' : 'running';
}

function workerViews({ nimbus, setup: { plan } }: StormCluster): WorkerView[] {
  const { all } = nimbus.assignments;
  return all.map((assignment) => {
    const { number, slot, executors, restarts } = assignment;
    const process = liveProcess(assignment);
    const state = stateOf(process);
    return {
      number,
      node: slot.node,
      port: slot.getPort(),
      executors,
      state,
      waitsFor: state === 'waiting' ? unreachablePeers(assignment, all, plan).map((peer) => peer.number) : [],
      launch: process?.placement.launch ?? null,
      restarts,
      heapLimitBytes: heapLimitBytes(plan, executors),
    };
  });
}

function countdowns({ workers, nimbus, zooKeeper, supervisors }: StormCluster): ClusterView['countdowns'] {
  const of = (by: ClusterPart, ...parts: { countdowns(): Countdown[] }[]): ClusterView['countdowns'] =>
    parts.flatMap((part) => part.countdowns()).map((countdown) => ({ ...countdown, by }));
  return [
    ...of('workers', workers),
    ...of('nimbus', nimbus),
    ...of('zookeeper', zooKeeper),
    ...of('supervisors', ...supervisors),
  ].sort((one, other) => one.atMs - other.atMs);
}

export function viewOf(cluster: StormCluster): ClusterView {
  const { nimbus, zooKeeper, nodes, records, timeline, setup } = cluster;
  return {
    topologyId: setup.plan.id,
    status: nimbus.status,
    nimbusUp: nimbus.up,
    nimbusWaitsFor: nimbus.awaitedNodes.map(({ number }) => number),
    zooKeeperUp: zooKeeper.up,
    nodes: nodeViews(cluster),
    workers: workerViews(cluster),
    zooKeeper: [
      ...zooKeeperTree(setup.plan, nimbus, nodes, records.errors),
      ...componentsNodes(setup.znodes),
    ],
    timeline: timeline.events,
    countdowns: countdowns(cluster),
  };
}
