/** How the page has answers checked: they run in sandboxes of their own, and the lesson's goals in another. */
import { MessageError } from '../../kernel/language';
import { msg } from '../../kernel/message';
import type { Runner } from '../../runtime/runner/runner';
import { sandboxRunner } from '../../runtime/runner/sandbox-runner';
import { openSandbox } from '../../runtime/sandbox/sandbox';
import type { Sandbox } from '../../runtime/sandbox/sandbox';
import { StallWatch } from '../../runtime/sandbox/stall-watch';
import type { Exercise } from '../lesson';
import { Checker } from './checker';
import type { RemoteJudge } from './checker';

async function loadWorkerSource(): Promise<string> {
  return (await import('./check-worker.ts?iife')).default;
}

interface Court {
  sandbox: Sandbox<RemoteJudge>;
  prepared: ReturnType<RemoteJudge['prepare']>;
  gone: 'died' | 'stuck' | null;
}

/** Sandboxes can share a process, so an answer that runs out of memory may take this one along. It then starts again. */
class SandboxedJudge implements RemoteJudge {
  private court: Court | null = null;

  constructor(private readonly exercise: Exercise) {}

  prepare: RemoteJudge['prepare'] = () => this.ask(({ prepared }) => prepared);
  hear: RemoteJudge['hear'] = (...given) => this.ask(({ sandbox }) => sandbox.remote.hear(...given));
  figures: RemoteJudge['figures'] = (...given) => this.ask(({ sandbox }) => sandbox.remote.figures(...given));

  close(): void {
    this.court?.sandbox.close();
  }

  private async ask<Result>(question: (court: Court) => Promise<Result>, isRetry = false): Promise<Result> {
    const court = this.court?.gone === null ? this.court : (this.court = this.open());
    try {
      await court.prepared;
      return await question(court);
    } catch (error) {
      if (court.gone !== null && !isRetry) return this.ask(question, true);
      if (court.gone !== 'stuck') throw error;
      throw new MessageError(msg('The lesson’s goals did not finish judging this answer.'));
    }
  }

  private open(): Court {
    const watch = new StallWatch();
    const sandbox = openSandbox<RemoteJudge>(
      loadWorkerSource(),
      {
        onDeath: () => (court.gone = 'died'),
        onStall(stall) {
          if (!watch.isStuck(stall, performance.now())) return;
          court.gone = 'stuck';
          sandbox.close();
        },
      },
      { keepsSpare: false },
    );
    const court: Court = { sandbox, prepared: sandbox.remote.prepare(this.exercise), gone: null };
    return court;
  }
}

export interface OpenChecker {
  checker: Checker;
  close(): void;
}

/** For runs that are recorded as a check's are, but not judged. Stop it when you are done. */
export function openAnswerRunner(lanes?: number): Runner {
  return sandboxRunner(loadWorkerSource(), lanes);
}

/** Nothing is evaluated until it is first used. `lanes` is how many runs go on at once. */
export function openChecker(exercise: Exercise, lanes?: number): OpenChecker {
  const runner = openAnswerRunner(lanes);
  const judge = new SandboxedJudge(exercise);
  return {
    checker: new Checker(exercise, runner, judge),
    close() {
      runner.stop();
      judge.close();
    },
  };
}
