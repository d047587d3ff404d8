import { sum, sumOf } from '../../kernel/totals';
import type { ExecutorReport } from '../../storm/feed';
import { CHECKPOINT_STREAM } from '../../storm/state/checkpoint';
import { statusesOf } from '../statuses';

/** Growth is looked for over each of these. A short one is quick to see a steady overload; a long one sees through bursts. */
export const WINDOWS_SECS = [6, 12, 24, 48, 96];
export const [SHORT_SECS] = WINDOWS_SECS;

/** The checkpoint tuples that it has executed, which are no part of its load. */
export function checkpointsIn({ inputs }: ExecutorReport): number {
  return sumOf(inputs, ({ stream, executed }) => (stream === CHECKPOINT_STREAM ? executed : 0));
}

function figuresOf(report: ExecutorReport, timeMs: number): typeof NOTHING {
  const { inputs, outputs, spout, held } = report;
  const executed = spout
    ? sum(report.tuplesByTask)
    : sumOf(inputs, (input) => input.executed) - checkpointsIn(report);
  const [read, unread] = [
    sumOf(statusesOf(report, 'source'), (one) => one.read),
    sumOf(statusesOf(report, 'source'), (one) => one.unread),
  ];
  return {
    timeMs,
    executed,
    arrived: spout ? read + unread : executed + report.inboxDepth,
    queued: spout ? unread : report.inboxDepth,
    busyMs: report.busyMs,
    blockedMs: report.blockedMs,
    callSquares: report.callSquares,
    held: held ? held.count + held.abandoned : (spout?.pending ?? 0),
    unanswered: report.inboxDepth + (held ? held.count + held.abandoned : 0),
    leastHeld: held?.least ?? 0,
    answered: held?.answered ?? sumOf(outputs, (output) => output.acked + output.failed),
    acked: sumOf(outputs, (output) => output.acked),
    failed: sumOf(outputs, (output) => output.failed - output.timedOut),
    replayed: spout?.replayedTimeouts ?? 0,
    atMaxPending:
      spout && spout.pending > 0 && spout.pending >= 0.9 * (spout.maxPending ?? Infinity) - 1 ? 1 : 0,
  };
}

const NOTHING = {
  timeMs: 0,
  /** Tuples executed or, by a spout, emitted. */
  executed: 0,
  /** In all, and those that still wait: in the inbox or, for a spout, in its topic. */
  arrived: 0,
  queued: 0,
  busyMs: 0,
  blockedMs: 0,
  callSquares: 0,
  /** Tuples that a bolt has yet to answer or, for a spout, its open trees. */
  held: 0,
  /** At a bolt, those and its inbox together. */
  unanswered: 0,
  leastHeld: 0,
  answered: 0,
  acked: 0,
  failed: 0,
  replayed: 0,
  atMaxPending: 0,
};

export type Figure = keyof typeof NOTHING;

/** One executor in one launch of a worker: its figures for each of the last seconds, and its last few reports whole. */
export class ExecutorHistory {
  /** When it last answered a tuple that it had held. */
  answeredMs: number;
  private readonly figures: (typeof NOTHING)[];
  private readonly reports: ExecutorReport[] = [];

  constructor(
    readonly launch: number,
    readonly node: number,
    startedMs: number,
  ) {
    this.figures = [{ ...NOTHING, timeMs: (this.answeredMs = startedMs) }];
  }

  get now(): ExecutorReport {
    return this.reports[0];
  }

  /** How far back it can look. */
  get seconds(): number {
    return this.figures.length - 1;
  }

  add(timeMs: number, report: ExecutorReport): void {
    if (this.reports.unshift(report) > SHORT_SECS + 1) this.reports.pop();
    if (this.figures.unshift(figuresOf(report, timeMs)) > WINDOWS_SECS.at(-1)! + 1) this.figures.pop();
    if (this.gain('answered') > 0) this.answeredMs = timeMs;
  }

  at(figure: Figure, secondsAgo = 0): number {
    return this.figures[Math.min(secondsAgo, this.seconds)][figure];
  }

  /** How much a figure has risen in that long, or since the launch if that was later. */
  gain(figure: Figure, seconds = 1): number {
    return this.at(figure) - this.at(figure, seconds);
  }

  /** The same for any other count in its reports, over at most a short window. */
  gainOf(count: (report: ExecutorReport) => number, seconds = 1): number {
    const before = this.reports[seconds];
    return count(this.now) - (before ? count(before) : 0);
  }

  /** It is 0 while a worker is too stuck to report. */
  perSecond(figure: Figure, seconds: number): number {
    return (1000 * this.gain(figure, seconds)) / (this.gain('timeMs', seconds) || Infinity);
  }
}

/** The figures of several executors together. */
export function total(executors: ExecutorHistory[], figure: Figure, secondsAgo = 0): number {
  return sumOf(executors, (executor) => executor.at(figure, secondsAgo));
}

export function gain(executors: ExecutorHistory[], figure: Figure, seconds = 1): number {
  return sumOf(executors, (executor) => executor.gain(figure, seconds));
}

export function perSecond(executors: ExecutorHistory[], figure: Figure, seconds: number): number {
  return sumOf(executors, (executor) => executor.perSecond(figure, seconds));
}

/** The share of their time that they spent in calls, or held up by a full queue. */
export function shareOfTime(
  executors: ExecutorHistory[],
  figure: 'busyMs' | 'blockedMs',
  seconds: number,
): number {
  return perSecond(executors, figure, seconds) / 1000 / (executors.length || 1);
}

/** The mean time of their calls. One that is under way counts as half done. */
export function callMs(executors: ExecutorHistory[], seconds: number): number {
  const unfinished = sumOf(executors, (one) =>
    one.now.call && one.gain('executed', seconds) === 0 ? 0.5 : 0,
  );
  return gain(executors, 'busyMs', seconds) / (gain(executors, 'executed', seconds) + unfinished || 1);
}

export function taskCount(executors: ExecutorHistory[]): number {
  return sumOf(executors, ({ now }) => now.tuplesByTask.length);
}
