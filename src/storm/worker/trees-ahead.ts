import type { Rooted, RootTable } from '../acking/root-table';
import { Tuple } from '../api/tuple';
import type { Message, MessageQueue } from './message';

/** Fewer trees than this stay in the processor's cache. */
const MANY_TREES = 4096;
/** So many acks are enough to tell whether trees end in order, and fewer are not worth reading ahead. */
const SAMPLE = 8;

const rootHighs = new Int32Array(1024);

/**
 * Before a turn of `budget` calls, this brings the trees that its acks speak of into the processor's cache. Trees that end
 * in order come by themselves. A simulated turn is one call, so there it does nothing.
 */
export function readTreesAhead(trees: RootTable<Rooted>, inbox: MessageQueue, budget: number): void {
  if (budget < SAMPLE || trees.size < MANY_TREES) return;
  let count = 0;
  let left = Math.min(budget, rootHighs.length);
  for (let message = inbox.first; message !== null && left-- > 0; message = message.next as Message | null) {
    if (message instanceof Tuple || message.kind !== 'ack') continue;
    rootHighs[count++] = message.rootHigh;
    if (count === SAMPLE && trees.keepsClose(rootHighs[0], message.rootHigh)) return;
  }
  if (count >= SAMPLE) trees.readAhead(rootHighs.subarray(0, count));
}
