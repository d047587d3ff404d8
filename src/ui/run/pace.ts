import { dequal } from 'dequal';
import type { Frame, Mode } from '../../runtime/protocol';

const REST_RUNNING_MS = 125;
const REST_PAUSED_MS = 250;
/** A command fetches a frame at once, so a run that stands still needs few others. */
const REST_STILL_MS = 1000;
/** The simulated clock shows its ms, so it keeps turning smoothly for longer. */
const QUIET_AFTER_MS: Record<Mode, number> = { live: 2000, simulated: 5000 };

/** Which of one run's frames to draw, and how long to rest after each. Drawing is most of what an idle page costs. */
export class Pace {
  private activeMs = 0;
  private last: Frame | null = null;
  private isStill = false;

  constructor(private readonly mode: Mode) {}

  /** False if the run is paused, and this frame says just what the last one did. */
  isNews(frame: Frame): boolean {
    const bringsNothing = frame.paused && frame.log.length === 0 && !frame.refusal;
    this.isStill = bringsNothing && dequal(frame, this.last);
    this.last = frame;
    return !this.isStill;
  }

  /** `speed` is that of the simulated clock. */
  restAfter({ paused, seekingMs, moment: { timeMs }, storm, log, actions }: Frame, speed: number): number {
    if (seekingMs !== null) return REST_RUNNING_MS;
    if (paused) return this.isStill ? REST_STILL_MS : REST_PAUSED_MS;
    if (!storm || (this.mode === 'simulated' && speed !== 1)) return REST_RUNNING_MS;
    const { hops, unseenTuples } = storm.traces;
    const justActed = actions.some(({ atMs }) => Math.abs(timeMs - atMs) < 1000);
    if (hops.length + unseenTuples + log.length > 0 || justActed) this.activeMs = timeMs;
    // When nothing moves, one frame as each second begins keeps the clock and the countdowns right.
    return timeMs - this.activeMs < QUIET_AFTER_MS[this.mode] ? REST_RUNNING_MS : 1010 - (timeMs % 1000);
  }
}
