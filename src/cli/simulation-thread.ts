import { parentPort, workerData } from 'node:worker_threads';
import { LogBuffer } from '../kernel/reporter';
import { problemOf } from '../kernel/source';
import { MOST_LOG_LINES, simulate } from '../runtime/simulate';
import { reportLongCalls } from '../runtime/thread/long-calls';
import { ActionRefused } from '../world/action';
import { say } from './language';
import type { SimulationMessage, SimulationRequest } from './simulation-messages';

function send(message: SimulationMessage): void {
  parentPort?.postMessage(message);
}

reportLongCalls((longCall) => parentPort?.postMessage({ longCall }));

const log = new LogBuffer(MOST_LOG_LINES);
try {
  const report = await simulate({
    ...(workerData as SimulationRequest & { threadStatus: Int32Array }),
    log,
    say,
    onWarning: (problem) => send({ kind: 'warning', problem }),
    onProgress: (timeMs) => send({ kind: 'progress', timeMs }),
  });
  send({ kind: 'report', report });
} catch (error) {
  if (error instanceof ActionRefused) send({ kind: 'bad-action', message: error.text });
  else send({ kind: 'problem', problem: problemOf(error), log: log.drain().log });
}
