/** Tells a promise that was forgotten from one that is kept, to be awaited later. It follows one at a time. */
import type { Actor, Process, PromiseState, WaitState } from './actor';
import { search } from './contents';
import { after } from './host';
import type { SymptomKind } from './reporter';

const LOOK_EVERY_MS = 1500;
/** One that is kept for this long, while others follow it, is not going to be awaited. */
const LONGEST_KEPT_MS = 30_000;
/** An async function's caller has returned, so what keeps its promise has it already. */
const FIRST_LOOK_AT_CALL_MS = 100;
const LINES_WANTED = 500;

interface Suspect {
  symptom: SymptomKind;
  promise: PromiseState;
  wait: WaitState;
  sinceMs: number;
}

class Unawaited {
  private followed: Suspect | null = null;
  private latestMs = 0;

  /** Nothing waits for `promise`, which is either `wait` or an async function that began it. */
  suspect(symptom: SymptomKind, promise: PromiseState, wait: WaitState): void {
    const { host } = wait.actor.process;
    const { followed } = this;
    this.latestMs = host.nowMs;
    if (followed?.wait.location) return;
    wait.actor.linesWanted = wait.location === null ? LINES_WANTED : 0;
    this.followed = { symptom, promise, wait, sinceMs: host.nowMs };
    if (!followed) after(host, promise === wait ? LOOK_EVERY_MS : FIRST_LOOK_AT_CALL_MS, () => this.look());
  }

  private look(): void {
    const { symptom, promise, wait, sinceMs } = this.followed as Suspect;
    const { process, component } = wait.actor;
    const mayBeLocal = promise === wait && wait.caller?.pending;
    const isKept = (): boolean => mayBeLocal || search(wait.actor.belongings(), promise) === 'found';
    if (!promise.handled) {
      const pilesUp = process.host.nowMs - sinceMs >= LONGEST_KEPT_MS && this.latestMs > sinceMs;
      if (pilesUp || !isKept()) process.reporter.note(symptom, component, () => wait.call, wait.location);
      else return void after(process.host, LOOK_EVERY_MS, () => this.look());
      // What piles up goes on being reported, for as long as more of it comes.
      if (pilesUp && process.host.nowMs - this.latestMs < LONGEST_KEPT_MS)
        return void after(process.host, LOOK_EVERY_MS, () => this.look());
    }
    this.followed = null;
  }
}

const byHost = new WeakMap<Process['host'], Map<string | null, Unawaited>>();

/** There is one for each component in each process. */
export function unawaitedIn({ process: { host }, component }: Actor): Unawaited {
  const byComponent = byHost.get(host) ?? new Map<string | null, Unawaited>();
  const unawaited = byComponent.get(component) ?? new Unawaited();
  byHost.set(host, byComponent.set(component, unawaited));
  return unawaited;
}
