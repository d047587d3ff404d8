/** Tells a backlog that keeps growing from one that only comes and goes. */
import { gain, total, WINDOWS_SECS } from '../executor-history';
import type { ExecutorHistory } from '../executor-history';

/** A queue that is served at up to this load is healthy, however it wanders. */
const HEALTHY_LOAD = 0.75;
/** In standard deviations. */
const BEYOND_CHANCE = 3.5;
const NOTABLE_WAIT_SECS = 0.5;
/** The least growth, in seconds' worth of what was served. */
const NOTABLE_GROWTH_SECS = 0.2;

export interface Growth {
  seconds: number;
  /** What was added to the backlog and taken from it, each second. */
  arriving: number;
  served: number;
}

/**
 * How far the least that a backlog held has risen from the first third of a window to the last. A burst leaves the
 * least unmoved. It is 0 unless that rose in both steps.
 */
export function floorRise(seconds: number, sizeAgo: (seconds: number) => number): number {
  const third = seconds / 3;
  const [early, middle, late] = [2, 1, 0].map((part) =>
    Math.min(...Array.from({ length: third }, (_, step) => sizeAgo(part * third + step))),
  );
  return early < middle && middle < late ? late - early : 0;
}

/** The square of how much the calls' times vary about their mean, over these executors' whole lives. */
export function unevenness(executors: ExecutorHistory[]): number {
  const ms = total(executors, 'busyMs');
  return Math.max((total(executors, 'executed') * total(executors, 'callSquares')) / (ms * ms || 1) - 1, 0);
}

/**
 * The shortest window, up to `steadySecs`, over which an inbox, a topic's lag or a bolt's held tuples have grown.
 * `spread` is the unevenness of the calls that serve it. `windowsSecs` are the windows to choose from.
 */
export function growthOf(
  executors: ExecutorHistory[],
  backlog: 'queued' | 'held' | 'unanswered',
  steadySecs: number,
  spread: number,
  windowsSecs = WINDOWS_SECS,
): Growth | null {
  const size = total(executors, backlog);
  if (size < 2 || gain(executors, backlog) < 0) return null;
  const isWithinReach = (seconds: number): boolean =>
    seconds <= steadySecs && executors.every((one) => one.seconds >= seconds);
  for (const seconds of windowsSecs.filter(isWithinReach)) {
    const grown = gain(executors, backlog, seconds);
    const served =
      backlog === 'queued'
        ? gain(executors, 'arrived', seconds) - grown
        : gain(executors, 'answered', seconds);
    if (grown <= 0 || size < (NOTABLE_WAIT_SECS * served) / seconds) continue;
    const rise = floorRise(seconds, (ago) => total(executors, backlog, ago));
    if (rise === 0 || rise < (NOTABLE_GROWTH_SECS * served) / seconds) continue;
    // Could a healthy server, with arrivals and calls as uneven as these, have fallen so far behind by chance?
    const arrived = served + grown;
    const healthy = arrived / HEALTHY_LOAD;
    if (healthy - served >= BEYOND_CHANCE * Math.sqrt(arrived + healthy * spread))
      return { seconds, arriving: arrived / seconds, served: served / seconds };
  }
  return null;
}
