/** The page's side of a sandbox: a worker that can reach neither the network, nor the page, nor saved work. */
import type { Remote } from 'comlink';
import { MessageError } from '../../kernel/language';
import { loadPart } from '../../kernel/load-part';
import { msg, type Text } from '../../kernel/message';
import type { Stall } from '../../kernel/thread-status';
import { problemOf } from '../../kernel/source';
import { Calls } from './calls';
import type { SandboxFrame } from './frame';
import { couldNotStart, UNASKED_MESSAGE, type Health } from './messages';
import { keepSpareFrame, replaceSpareFrames, takeFrame } from './spare-frame';

const PING_EVERY_MS = 500;
/** Starting the next spare would take a core from a short job, such as a lesson's check, so it waits for its end. */
const SPARE_AFTER_MS = 1200;
const SPARE_AFTER_END_MS = 50;

/** Pings are counted, not timed, so that a tab that was asleep or in the background kills no healthy run. */
const MOST_SILENT_PINGS = 8;
const MOST_SILENT_PINGS_AT_START = 60;

const OUT_OF_MEMORY = msg(
  'The run ended because its sandbox stopped answering, most likely for lack of memory. Look for an array, a map or a string that grows without end.',
);

export interface Sandbox<T> {
  /** Usable at once. Calls reject with `SandboxGone` when the sandbox is closed or dies. */
  remote: Remote<T>;
  /** Ends everything in it, whatever it is doing. */
  close(): void;
}

export interface SandboxListener {
  /** It has died and is closed. Not called after `close`. */
  onDeath?(reason: Text): void;
  /** Called twice a second while the worker's thread is held, and with null when it is free again. */
  onStall?(stall: Stall | null): void;
}

export class SandboxGone extends MessageError {
  constructor(
    message: Text,
    readonly reason: 'closed' | 'died',
  ) {
    super(message);
  }
}

/** Starts a worker in a sandbox of its own. Its source is an `?iife` bundle that calls `serveInSandbox`. */
export function openSandbox<T>(
  workerSource: string | Promise<string>,
  listener: SandboxListener = {},
  { keepsSpare = true } = {},
): Sandbox<T> {
  const sandbox = new WatchedSandbox<T>(workerSource, listener, keepsSpare);
  return {
    remote: sandbox.calls.remote,
    close: () => sandbox.end(new SandboxGone(msg('The run was stopped.'), 'closed')),
  };
}

class WatchedSandbox<T> {
  readonly calls: Calls<T>;
  private source: string | undefined;
  private frame: SandboxFrame | undefined;
  private heartbeat: ReturnType<typeof setInterval> | undefined;
  private pingsLeft = MOST_SILENT_PINGS_AT_START;
  private stalled = false;
  private ended = false;

  constructor(
    workerSource: string | Promise<string>,
    private readonly listener: SandboxListener,
    private readonly keepsSpare: boolean,
  ) {
    const { port1, port2 } = new MessageChannel();
    this.calls = new Calls(port1, () => this.die(UNASKED_MESSAGE));
    this.launch(workerSource, port2).catch((error: unknown) =>
      this.die(couldNotStart(problemOf(error).message)),
    );
  }

  end(error: SandboxGone): void {
    if (this.ended) return;
    this.ended = true;
    clearInterval(this.heartbeat);
    this.frame?.remove();
    if (this.source && this.keepsSpare) setTimeout(keepSpareFrame, SPARE_AFTER_END_MS, this.source);
    if (this.stalled) replaceSpareFrames();
    this.calls.end(error);
    if (error.reason === 'died') this.listener.onDeath?.(error.text);
  }

  private die(reason: Text): void {
    this.end(new SandboxGone(reason, 'died'));
  }

  private async launch(workerSource: string | Promise<string>, port: MessagePort): Promise<void> {
    const source = await loadPart(Promise.resolve(workerSource));
    const frame = await takeFrame(source);
    this.source = source;
    if (this.keepsSpare) setTimeout(keepSpareFrame, SPARE_AFTER_MS, source);
    if (this.ended) return frame.remove();
    this.frame = frame;
    frame.onHealth = (health) => this.hear(health);
    frame.connect(port);
    frame.ping();
    this.heartbeat = setInterval(() => {
      if (this.pingsLeft-- > 0) frame.ping();
      else this.die(OUT_OF_MEMORY);
    }, PING_EVERY_MS);
  }

  private hear(health: Health): void {
    this.pingsLeft = MOST_SILENT_PINGS;
    if (health.state === 'failed') return this.die(health.reason);
    const stall = health.state === 'running' ? health.stall : null;
    if (stall || this.stalled) this.listener.onStall?.(stall);
    this.stalled = stall !== null;
  }
}
