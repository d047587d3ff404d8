import { running } from '../kernel/actor';
import { checkNumber } from '../kernel/arguments';
import { checkArguments } from '../kernel/extra-arguments';
import { CALL_MS } from '../kernel/host';
import { NO_EXECUTOR, ProgramPromise } from '../kernel/promises/promise';
import { Wait } from '../kernel/wait';
import { isWorkersClient } from './client';

const DURATION = { min: 0 };

function endWait(wait: Wait<void>): void {
  wait.resolve();
}

function waitUntil(call: string, endMs: number, workMs = 0): Promise<void> {
  if (isWorkersClient()) return new ProgramPromise(NO_EXECUTOR);
  const wait = new Wait<void>(call, workMs);
  const { host } = running.actor.process;
  host.at(Math.max(endMs, host.nowMs + CALL_MS), endWait, wait);
  return wait;
}

/** `await sleep(ms)` waits, as on I/O. It holds this executor, but no core. */
export function sleep(ms: number): Promise<void> {
  checkArguments('sleep', arguments, 1);
  checkNumber('sleep(ms)', ms, DURATION);
  return waitUntil('sleep', running.actor.process.host.readClockMs() + ms);
}

/** `await work(ms)` computes. It holds this executor and one of its node's cores, and queues for one. No real CPU burns. */
export function work(ms: number): Promise<void> {
  checkArguments('work', arguments, 1);
  checkNumber('work(ms)', ms, DURATION);
  return waitUntil('work', running.actor.process.compute(ms), ms);
}
