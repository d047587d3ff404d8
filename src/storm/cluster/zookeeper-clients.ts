/** Who calls ZooKeeper when, and so who is first to give up in an outage. */
import { msg, sentences, timeSpan } from '../../kernel/message';
import type { Message } from '../../kernel/message';
import { liveProcess } from './assignment';
import type { Nimbus } from './nimbus';
import type { Supervisor } from './supervisor';
import { nextPollMs } from './timings';
import type { Workers, WorkerSurroundings } from './workers';
import type { ZooKeeperClient } from './zookeeper';

/** Nimbus outlives most failed calls, but not that of the timer which keeps its store of topologies' code in step. */
const BLOB_STORE_PERIOD_MS = 120_000;
/** The first Nimbus was started a little before the submit. */
const HEAD_START_MS = 5000;

interface Daemons extends Pick<WorkerSurroundings, 'host' | 'timings' | 'timeline'> {
  nimbus: Nimbus;
  nimbusRestarted: boolean;
  supervisors: Supervisor[];
  workers: Workers;
  setNimbus(up: boolean): void;
  setSupervisor(supervisor: Supervisor, up: boolean): void;
}

function nimbusAsClient(cluster: Daemons, cause: Message): ZooKeeperClient[] {
  const { nimbus, host, timeline } = cluster;
  if (nimbus.startedMs === null) return [];
  const startedMs = cluster.nimbusRestarted ? nimbus.startedMs : nimbus.startedMs - HEAD_START_MS;
  const exit = (): void => {
    timeline.add('nimbus-exit', sentences(msg('<b>Nimbus</b> exits.'), cause));
    cluster.setNimbus(false);
  };
  const nextCallMs = nextPollMs(startedMs, BLOB_STORE_PERIOD_MS, host.nowMs);
  return [{ process: nimbus, nextCallMs, warning: msg('Nimbus will give up on ZooKeeper, and exit.'), exit }];
}

function supervisorsAsClients(cluster: Daemons, cause: Message): ZooKeeperClient[] {
  const { supervisors, host, timeline, timings } = cluster;
  return supervisors
    .filter(({ up }) => up)
    .map((supervisor) => {
      const { number: node, supervisorSinceMs } = supervisor.node;
      return {
        process: supervisor,
        nextCallMs: nextPollMs(supervisorSinceMs, timings.supervisorHeartbeatMs, host.nowMs),
        warning: msg('Supervisor {node} will give up on ZooKeeper, and exit.', { node }),
        exit() {
          timeline.add(
            'supervisor-exit',
            sentences(msg('<b>Supervisor {node}</b> exits.', { node }), cause),
            supervisor.node,
          );
          cluster.setSupervisor(supervisor, false);
        },
      };
    });
}

function workersAsClients({ workers }: Daemons, cause: Message): ZooKeeperClient[] {
  return [...workers.alive].flatMap((assignment) => {
    const process = liveProcess(assignment);
    if (!process || process.thaw || process.stage === 'stopping') return [];
    return {
      process,
      nextCallMs: workers.nextPollMs(process),
      warning: msg('Worker {number} will give up on ZooKeeper, and exit.', { number: assignment.number }),
      exit: () => workers.shutDown(assignment, cause),
    };
  });
}

export function zooKeeperClients(cluster: Daemons): ZooKeeperClient[] {
  const cause = msg('It had tried to reach ZooKeeper for {time}.', {
    time: timeSpan(cluster.timings.failedCallMs),
  });
  return [nimbusAsClient, supervisorsAsClients, workersAsClients].flatMap((clients) =>
    clients(cluster, cause),
  );
}
