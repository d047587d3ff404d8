import type { Runnable, Waiting } from '../../kernel/host';

const MOST_READ = 32;

/**
 * Before every fourth turn of a round, this brings what waits for the next four loops into the processor's cache.
 * Along one queue, each message must come from memory before the next can be asked for. Along four, four come at once.
 */
export function readAhead(round: Runnable[], place: number): void {
  if (place % 4 !== 0 || place + 4 > round.length) return;
  let first = round[place].firstWaiting();
  let second = round[place + 1].firstWaiting();
  let third = round[place + 2].firstWaiting();
  let fourth = round[place + 3].firstWaiting();
  for (let read = 0; read < MOST_READ; read++) {
    if (first !== null) first = first.next as Waiting | null;
    if (second !== null) second = second.next as Waiting | null;
    if (third !== null) third = third.next as Waiting | null;
    if (fourth !== null) fourth = fourth.next as Waiting | null;
  }
}
