/**
 * A run keeps up when no lag or queue is still growing. The findings ask the same of a backlog, but they wait until it
 * is large enough to speak of. Here any growth counts that is more than the backlog's own wandering.
 */
import { floorRise } from '../../insight/findings/accounts/growth';
import { SHORT_SECS, WINDOWS_SECS } from '../../insight/findings/executor-history';
import { sumOf } from '../../kernel/totals';
import type { Backlog } from './record';

/** The start of a run, in which windows and pipelines fill, says nothing of its end. */
const WARM_UP_SHARE = 0.2;
/** Growth by less than this share of what passes through cannot be told from rounding. */
const LEAST_SHARE = 0.002;
/** Input that is over sooner than this is a burst, which a program may work off afterwards. */
const LONGEST_BURST_SECS = 5;
/** Turns a median deviation into a standard one. */
const NORMAL_SPREAD = 1.48;

function medianOf(values: number[]): number {
  return values.toSorted((one, other) => one - other)[values.length >> 1] ?? 0;
}

function highestOf(values: number[]): number {
  return values.reduce((highest, value) => Math.max(highest, value), 0);
}

/** How much a step usually differs from the others. The drop at a commit or a flush is not usual. */
function wanderOf(sizes: number[]): number {
  const steps = sizes.slice(1).map((size, place) => size - sizes[place]);
  const usual = medianOf(steps);
  return NORMAL_SPREAD * medianOf(steps.map((step) => Math.abs(step - usual)));
}

/** A backlog's sizes after the warm-up, and how they move over their last so many steps. */
class Trend {
  private readonly sizes: number[];
  private readonly wander: number;
  /** The most steps that can be cut into thirds. */
  readonly whole: number;

  constructor(
    all: number[],
    private readonly flow: number,
  ) {
    this.sizes = all.slice(Math.floor(all.length * WARM_UP_SHARE));
    this.wander = wanderOf(this.sizes);
    this.whole = this.sizes.length - (this.sizes.length % 3);
  }

  sizeAgo(steps: number): number {
    return this.sizes[this.sizes.length - 1 - steps];
  }

  moves(steps: number, sign: 1 | -1): boolean {
    const apart = (2 * steps) / 3;
    const noise = 1 + LEAST_SHARE * this.flow * apart + this.wander * Math.sqrt(apart);
    return steps > 0 && floorRise(steps, (ago) => sign * this.sizeAgo(ago)) > noise;
  }

  /** The rise of a window that fills and empties in turn reaches no new height. */
  grows(steps: number): boolean {
    const { sizes } = this;
    return this.moves(steps, 1) && highestOf(sizes.slice(-steps / 3)) > highestOf(sizes.slice(0, -steps / 3));
  }
}

function growsAtTheEnd(trend: Trend): boolean {
  const { whole } = trend;
  if (whole > SHORT_SECS && trend.moves(SHORT_SECS, -1)) return false;
  return [...WINDOWS_SECS.filter((steps) => steps < whole), whole].some((steps) => trend.grows(steps));
}

function isGrowing({ sizes, flow, inputSeconds }: Backlog): boolean {
  const trend = new Trend(sizes, flow);
  return (inputSeconds === null || trend.sizeAgo(0) > trend.sizeAgo(1)) && growsAtTheEnd(trend);
}

/**
 * Any set-up catches up once a file has run out. One that fell behind all the way through the file has not kept up.
 * A window may be filling for all of that time, so open trees do not count here, nor the lag that they account for.
 */
function grewWithItsInput(
  { kind, sizes, stepSecs, flow, inputSeconds }: Backlog,
  mostTrees: number,
): boolean {
  if (kind === 'trees' || inputSeconds === null || inputSeconds < LONGEST_BURST_SECS) return false;
  const trend = new Trend(sizes.slice(0, Math.floor(inputSeconds / stepSecs)), flow);
  return (
    trend.grows(trend.whole) &&
    growsAtTheEnd(trend) &&
    (kind !== 'lag' || trend.sizeAgo(0) > mostTrees + flow)
  );
}

export interface Growth extends Pick<Backlog, 'kind' | 'of'> {
  /** Set if it stopped growing only because the input ended, after this long. */
  untilSeconds?: number;
}

export function firstGrowing(backlogs: Backlog[]): Growth | null {
  const still = backlogs.find(isGrowing);
  if (still) return { kind: still.kind, of: still.of };
  const mostTrees = sumOf(backlogs, ({ kind, sizes }) => (kind === 'trees' ? highestOf(sizes) : 0));
  const earlier = backlogs.find((backlog) => grewWithItsInput(backlog, mostTrees));
  return earlier ? { kind: earlier.kind, of: earlier.of, untilSeconds: earlier.inputSeconds! + 1 } : null;
}
