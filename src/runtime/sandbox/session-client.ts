/** How the page runs a program, or looks at one. */
import { msg, sentences, timeSpan, type Text } from '../../kernel/message';
import { problemOf, type Files, type SourceLocation } from '../../kernel/source';
import type { Params } from '../../world/param-values';
import type { ProgramGraph, RunSpec, Session, Stuck, Submission } from '../protocol';
import { stuckIn } from '../coordinator/stuck';
import { openSandbox, SandboxGone, type Sandbox } from './sandbox';
import { keepSpareFrame, replaceSpareFrames } from './spare-frame';

export { SandboxGone };

const DESCRIBE_LIMIT_MS = 2000;

export type SessionHandle = Sandbox<Session>;

export interface SessionListener {
  /** The sandbox has died, as when a program allocates without end. `reason` is a message for the learner. */
  onDeath?(reason: Text): void;
  /**
   * Called twice a second while program code holds the session's own thread, so that calls go
   * unanswered, and with null when it lets go. Stuck Live workers are in `Frame.stuck` instead.
   */
  onStuck?(stuck: Stuck | null): void;
}

/** A session in a new sandbox. Close it to stop the run. */
export function openSession(listener: SessionListener = {}): SessionHandle {
  let graph: ProgramGraph | null = null;
  const { remote, close } = openSandbox<Session>(loadWorkerSource(), {
    onDeath: (reason) => listener.onDeath?.(reason),
    onStall: (stall) => listener.onStuck?.(stall && stuckIn(graph, stall)),
  });
  // A stuck thread cannot say whose task holds it, so the graph is kept on this side.
  async function start(spec: RunSpec): Promise<Submission> {
    const submission = await remote.start(spec);
    if (submission.ok) graph = submission.graph;
    return submission;
  }
  return {
    remote: new Proxy(remote, { get: (_, name) => (name === 'start' ? start : Reflect.get(remote, name)) }),
    close() {
      close();
      if (graph) replaceSpareFrames();
    },
  };
}

/** Loads the engine and readies a sandbox. Call it once the first screen is drawn. */
export async function warmUp(): Promise<void> {
  keepSpareFrame(await loadWorkerSource());
}

/** Evaluates a program without running it. Rejects only if `signal` aborts. */
export async function describe(files: Files, signal?: AbortSignal, params?: Params): Promise<Submission> {
  signal?.throwIfAborted();
  const tooSlow = msg(
    "The program's top level did not finish within {time}, so there is no graph yet. Look for an endless loop. If it is only slow, press Run, which has no limit.",
    { time: timeSpan(DESCRIBE_LIMIT_MS) },
  );
  let location: SourceLocation | null = null;
  const session = openSession({
    onStuck: (stuck) => {
      location = stuck?.location ?? null;
      if (stuck && stuck.forMs >= DESCRIBE_LIMIT_MS) session.close();
    },
  });
  signal?.addEventListener('abort', session.close);
  try {
    return await session.remote.describe(files, params);
  } catch (error) {
    signal?.throwIfAborted();
    const timedOut = error instanceof SandboxGone && error.reason === 'closed';
    return {
      ok: false,
      problem: timedOut ? { message: tooSlow, location } : problemOf(error),
      log: [],
    };
  } finally {
    signal?.removeEventListener('abort', session.close);
    session.close();
  }
}

/** Null if Live can run here. Otherwise why not, as a message for the learner. */
export function whyLiveIsOff(): Text | null {
  if (crossOriginIsolated) return null;
  const cause = !isSecureContext
    ? msg('Live needs shared memory, which browsers allow only over HTTPS or on localhost.')
    : window.top !== window
      ? msg(
          'Live needs shared memory, which an embedded page does not get. Open Teacup in a tab of its own for Live.',
        )
      : msg(
          'Live needs shared memory, which browsers give only to a page with two isolation headers. This page came without them. Reloading may help, since Teacup can then add them itself if the browser allows service workers.',
        );
  return sentences(cause, msg('Simulated works fully.'));
}

async function loadWorkerSource(): Promise<string> {
  return (await import('./session-worker.ts?iife')).default;
}
