import { macrotask } from '../../thread/macrotask';
import { jobServer } from '../job-server';
import { Runner } from '../runner';

/** A runner whose lanes all use this thread, one job at a time. Results are copied, as if they had crossed one. */
export function runnerHere(recorders, lanes = 1) {
  let turn: Promise<unknown> = Promise.resolve();
  return new Runner(() => {
    const server = jobServer(recorders);
    let closed = false;
    // The pause lets whoever heard the last result close the lane, as they could while a real one began.
    const run = (...given) =>
      (turn = turn
        .then(macrotask)
        .then(async () => closed || structuredClone(await server.run(...structuredClone(given)))));
    return { server: { ...server, run }, close: () => void (closed = true) };
  }, lanes);
}
