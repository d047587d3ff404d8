/** Why a topic that Trident reads falls behind. */
import { msg, sentences, timeSpan } from '../../kernel/message';
import type { Text } from '../../kernel/message';
import { greatest, sumOf } from '../../kernel/totals';
import { Config } from '../../storm/api/config';
import { masterOf } from '../../storm/trident/batches/streams';
import type { Change } from '../../world/change';
import type { Component, Evidence } from '../findings/evidence';
import { gain, shareOfTime, SHORT_SECS, WINDOWS_SECS } from '../findings/executor-history';
import type { ExecutorHistory } from '../findings/executor-history';
import type { Diagnosis } from '../findings/finding-list';
import { slowLine } from '../findings/rules/advice';
import type { Rule } from '../findings/rules/rule';
import { AIM, roundUp } from '../headroom';
import { statusesOf } from '../statuses';
import { latestOf } from './batch-log';
import type { Attempt, BatchLog } from './batch-log';

const FLAT_OUT = 0.75;
/** Batches that have no limit grow for a while before they settle. By this share of the arrivals, they will not. */
const RUNAWAY = 0.15;

/** A topic just after a commit. In between, its lag rises in any case. */
interface Trough {
  timeMs: number;
  arrived: number;
  lag: number;
}

interface Busiest {
  bolt: Component;
  executor: ExecutorHistory;
  share: number;
}

interface Lag {
  /** What arrives, over what commits. */
  load: number;
  seconds: number;
  /** The share of the time in which some batch was committing. */
  commitShare: number;
  seen: Text;
}

export function boltsOf(evidence: Evidence, group: string): Component[] {
  return evidence.boltsFedBy(evidence.component(masterOf(group)));
}

export function busiestOf(evidence: Evidence, group: string, seconds = SHORT_SECS): Busiest | undefined {
  const all = boltsOf(evidence, group).flatMap((bolt) =>
    bolt.executors.map((executor) => ({ bolt, executor, share: shareOfTime([executor], 'busyMs', seconds) })),
  );
  return greatest(all, ({ share }) => share);
}

/** The latest earlier trough since which the lag has risen, beyond what the moment of looking could explain. */
function riseSince(troughs: Trough[], isCapped: boolean): Trough | undefined {
  const last = troughs[troughs.length - 1];
  return WINDOWS_SECS.map((seconds) =>
    troughs.findLastIndex(({ timeMs }) => timeMs <= last.timeMs - 1000 * seconds),
  )
    .map((place) => Math.min(place, troughs.length - 3))
    .filter((place) => {
      const [first, middle] = [troughs[place], troughs[Math.floor((place + troughs.length) / 2)]];
      if (place < 0 || first.lag >= middle.lag || middle.lag >= last.lag) return false;
      const arrived = last.arrived - first.arrived;
      const inOneSecond = (1000 * arrived) / (last.timeMs - first.timeMs);
      return last.lag - first.lag > Math.max(1.2 * inOneSecond, isCapped ? 0 : RUNAWAY * arrived, 3);
    })
    .map((place) => troughs[place])[0];
}

function slowBolt(
  evidence: Evidence,
  busiest: Busiest,
  { load, seconds, commitShare, seen }: Lag,
): Diagnosis {
  const { bolt, executor, share } = busiest;
  const { id, executors } = bolt;
  const common = { component: id, location: slowLine(executor) ?? bolt.location };
  const busy = msg("''{bolt}'' is busy {share, number, percent} of the time.", {
    bolt: id,
    share: Math.min(share, 1),
  });
  const inputs = evidence.shape.inputsOf(id).filter(({ stream }) => !stream.startsWith('$'));
  const part = executor.gain('busyMs', seconds) / gain(executors, 'busyMs', seconds);
  if (part * executors.length >= 1.7 && inputs.some(({ grouping }) => grouping === 'fields')) {
    const cause = msg(
      "One executor of ''{bolt}'' does {part, number, percent} of that bolt's work, and each batch waits for it. Grouping ties a key to its task, so more tasks will not help a hot key. Do the slow part before the grouping, or use a combiner.",
      { bolt: id, part },
    );
    return { ...common, kind: 'skew', message: sentences(seen, cause) };
  }
  if (commitShare >= FLAT_OUT) {
    const cure = msg(
      'Batches commit one at a time, so make the write quicker, or make the batches larger so that fewer writes are needed.',
    );
    return { ...common, kind: 'bottleneck', message: sentences(seen, busy, cure) };
  }
  const to = roundUp((executors.length * load) / AIM);
  if (inputs.length === 0) {
    const cure = msg(
      'Give the spout a parallelismHint of about {to, number}, and its topic as many partitions.',
      { to },
    );
    return { ...common, kind: 'bottleneck', message: sentences(seen, busy, cure) };
  }
  const isSpread = inputs.every(({ grouping }) => grouping !== 'custom' && grouping !== 'all');
  const cure = isSpread
    ? msg('Give it a parallelismHint of about {to, number}.', { to })
    : msg('Put shuffle() before the slow operation, and parallelismHint({to}) after it.', { to });
  const advice: Change[] = [{ what: 'executors', of: id, to }];
  return { ...common, kind: 'bottleneck', message: sentences(seen, busy, cure), ...(isSpread && { advice }) };
}

function explain(
  evidence: Evidence,
  group: string,
  spout: Component,
  recent: Attempt[],
  [first, last]: Trough[],
  topic: string,
): Diagnosis {
  const { config } = evidence.state;
  const seconds = Math.round((last.timeMs - first.timeMs) / 1000);
  const arriving = (last.arrived - first.arrived) / seconds;
  const served = Math.max(arriving - (last.lag - first.lag) / seconds, 0.1);
  const load = arriving / served;
  const seen = msg(
    "Batches commit about {served, number, ::@#} records a second of the {arriving, number, ::@#} that arrive in ''{topic}'', so its lag is {lag, number} and growing.",
    { served, arriving, topic, lag: last.lag },
  );
  const busiest = busiestOf(evidence, group, seconds);
  const [{ times: oldest }, ...later] = recent;
  const committingMs = sumOf(later, ({ times }) => times.committed! - times.committing!);
  const commitShare = committingMs / (recent[recent.length - 1].times.committed! - oldest.committed!);
  if (busiest && Math.max(busiest.share, commitShare) >= FLAT_OUT)
    return slowBolt(evidence, busiest, { load, seconds, commitShare, seen });
  const intervalMs = config[Config.TOPOLOGY_TRIDENT_BATCH_EMIT_INTERVAL_MILLIS] as number;
  const inFlight = (config[Config.TOPOLOGY_MAX_SPOUT_PENDING] as number | null) ?? 1;
  const tookMs = sumOf(recent, ({ times }) => times.committed! - times.processing!) / recent.length;
  const limit = recent[recent.length - 1].limit;
  if (limit && tookMs < inFlight * intervalMs) {
    const to = roundUp((limit.tuples * load) / AIM);
    const cause = msg(
      'No bolt is flat out. A batch starts only every {interval}, and {name} limits it to {limit, number}. Raise that to about {to, number}.',
      { interval: timeSpan(intervalMs), name: limit.name, limit: limit.tuples, to },
    );
    const advice: Change[] = [{ what: 'setting', of: limit.name, to }];
    const isSetting = limit.name === Config.TOPOLOGY_SPOUT_MAX_BATCH_SIZE;
    return {
      kind: 'rate-capped',
      component: spout.id,
      location: spout.location,
      message: sentences(seen, cause),
      ...(isSetting && { advice }),
    };
  }
  const to = Math.ceil((inFlight * load) / AIM) + 1;
  const cause = msg(
    'No bolt is flat out. Each batch takes about {time}, and only {inFlight, plural, one {# batch} other {# batches}} may be under way at once, so the bolts wait for one another. Set max spout pending to about {to, number}.',
    { time: timeSpan(tookMs), inFlight, to },
  );
  const advice: Change[] = [{ what: 'setting', of: Config.TOPOLOGY_MAX_SPOUT_PENDING, to }];
  return {
    kind: 'pending-too-low',
    component: masterOf(group),
    location: spout.location,
    message: sentences(seen, cause),
    advice,
  };
}

export function fallingBehind(log: BatchLog): Rule {
  const troughsByTopic = new Map<string, Trough[]>();
  return function* (evidence) {
    const { nowMs: timeMs, state } = evidence;
    for (const group of log.heardMs.keys()) {
      const batches = log.batches.filter((batch) => batch.group === group);
      const recent = batches
        .map(latestOf)
        .filter(({ phase }) => phase === 'committed')
        .slice(-3);
      for (const spout of boltsOf(evidence, group)) {
        const topic = spout.executors.flatMap(({ now }) => statusesOf(now, 'source'))[0]?.topic;
        const { arrived = 0, lag = null } = state.topics.find(({ name }) => name === topic) ?? {};
        if (lag === null || recent.length === 0) continue;
        const key = `${spout.id} ${topic}`;
        // Time spent on replays, or without a worker, says nothing of how fast it can go.
        const sinceMs = Math.max(
          evidence.disturbedMs + 1000,
          ...batches.flatMap(({ attempts }) =>
            attempts.map(({ times, refusal }) => (refusal ? 0 : (times.failed ?? 0))),
          ),
        );
        const troughs = (troughsByTopic.get(key) ?? []).filter((one) => one.timeMs > sinceMs).slice(-100);
        const before = troughs.at(-1);
        troughsByTopic.set(key, troughs);
        if (before && arrived - lag === before.arrived - before.lag) continue;
        troughs.push({ timeMs, arrived, lag });
        const first = riseSince(
          troughs,
          recent.every(({ limit }) => limit),
        );
        if (!first) continue;
        const lingerMs = Math.max(5000, 3 * (timeMs - before!.timeMs));
        yield { ...explain(evidence, group, spout, recent, [first, troughs.at(-1)!], topic), lingerMs };
      }
    }
  };
}
