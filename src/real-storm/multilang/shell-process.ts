import { enter } from '../../kernel/actor';
import type { Actor, Process } from '../../kernel/actor';
import type { Host } from '../../kernel/host';
import { callAsync } from '../../kernel/promises/async-function';
import { runJobs } from '../../kernel/promises/jobs';
import { STATUS_BYTES } from '../../kernel/thread-status';
import { Random } from '../../kernel/random';
import { problemOf, problemText } from '../../kernel/source';
import { Reporter } from '../../kernel/reporter';
import { LOG_INFO } from './protocol';
import type { Channel } from './protocol';

/** Runs what Node has woken the process for, and then whatever the program's promises do next. */
export function asEvent(callback: () => void): void {
  callback();
  runJobs();
}

/** Node's own clock and timers. One task has the process to itself, so there are no turns to give. */
function nodeHost(): Host {
  return {
    get nowMs() {
      return performance.now();
    },
    readClockMs: () => performance.now(),
    epochMs: performance.timeOrigin,
    latenessMs: Infinity,
    at(timeMs: number, callback: (given?: unknown) => void, given?: unknown) {
      const timer = setTimeout(() => asEvent(() => callback(given)), timeMs - performance.now());
      return { cancel: () => clearTimeout(timer) };
    },
    wake() {},
    threadStatus: new Int32Array(new ArrayBuffer(STATUS_BYTES)),
  };
}

/** The process that Storm starts for one task. It makes one call into the program at a time. */
export class ShellProcess implements Process {
  readonly host = nodeHost();
  readonly reporter: Reporter;
  random = new Random(0);
  private calls: Promise<unknown> = Promise.resolve();

  /** `onCrash` is given the cause. */
  constructor(
    readonly channel: Channel,
    private readonly onCrash: (cause: string) => void,
  ) {
    this.reporter = new Reporter(this.host, { add: ({ text }) => this.log(text), peek: () => [] });
  }

  log(text: string): void {
    this.channel.send({ command: 'log', msg: text, level: LOG_INFO });
  }

  /** `work` waits, as `sleep` does. */
  compute(ms: number): number {
    return this.host.nowMs + ms;
  }

  /** Runs `call` once those before it have ended. */
  queue(actor: Actor, call: () => unknown): void {
    const start = (done: () => void): void => {
      enter(actor);
      callAsync(function* () {
        yield call();
      }).then(done, (error) => this.crash(error));
    };
    this.calls = this.calls.then(() => new Promise<void>((done) => asEvent(() => start(done))));
  }

  reportError(error: unknown): void {
    this.channel.send({ command: 'error', msg: problemText(problemOf(error)) });
  }

  crash(error: unknown): void {
    this.onCrash(problemText(problemOf(error)));
  }
}
