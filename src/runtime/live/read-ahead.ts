import type { Runnable, Waiting } from '../../kernel/host';

const QUEUES = 12;
const MOST_READ = 80;

/**
 * Every few turns of a long round, this brings what waits for the next loops into the processor's cache. Along one
 * queue, each message must come from memory before the next can be asked for. Along many side by side, many come at once.
 */
export function readAhead(round: Runnable[], place: number): void {
  if (place % QUEUES !== 0 || place + QUEUES > round.length) return;
  const reached = round.slice(place, place + QUEUES).map((runnable) => runnable.firstWaiting());
  for (let read = 0, anyLeft = true; anyLeft && read < MOST_READ; read++) {
    anyLeft = false;
    for (let queue = 0; queue < QUEUES; queue++) {
      const waiting = reached[queue];
      if (waiting === null) continue;
      reached[queue] = waiting.next as Waiting | null;
      anyLeft = true;
    }
  }
}
