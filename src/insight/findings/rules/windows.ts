/** Event time: a watermark that stops, and tuples that come after it. */
import { msg, sentences, timeSpan } from '../../../kernel/message';
import { greatest, sumOf } from '../../../kernel/totals';
import type { InputProgress, WindowStatus } from '../../../storm/api/status';
import type { ExecutorReport } from '../../../storm/feed';
import { roundUp } from '../../headroom';
import { statusesOf } from '../../statuses';
import type { Evidence } from '../evidence';
import type { Rule } from './rule';

const LEAST_SILENCE_MS = 10_000;
/** An input that has paused before is given this many times as long. */
const PAUSES = 3;

function dropped(report: ExecutorReport): number {
  return sumOf(statusesOf(report, 'window'), (window) => window.dropped);
}

/** The input that holds the watermark back, if it has done so for long. One that no other has overtaken is given a timeout. */
function silentInput(
  { nowMs, disturbedMs, timeoutMs }: Evidence,
  { inputs, waiting }: WindowStatus,
): InputProgress | null {
  const slowest = greatest(inputs, ({ latestMs }) => -(latestMs ?? -Infinity));
  if (!slowest || waiting === 0) return null;
  const isOvertaken = inputs.some(({ roseMs }) => roseMs - slowest.roseMs > LEAST_SILENCE_MS / 2);
  const patienceMs = isOvertaken
    ? Math.min(Math.max(LEAST_SILENCE_MS, PAUSES * slowest.longestPauseMs), timeoutMs)
    : timeoutMs;
  return nowMs - Math.max(slowest.roseMs, disturbedMs) >= patienceMs ? slowest : null;
}

export const eventTime: Rule = function* (evidence) {
  for (const { id: bolt, executors, location } of evidence.bolts) {
    const windows = executors.flatMap(({ now }) => statusesOf(now, 'window'));
    const silent = windows.flatMap((window) => silentInput(evidence, window) ?? [])[0];
    if (silent) {
      const { component: sender, stream, latestMs, roseMs } = silent;
      const time = timeSpan(Math.round((evidence.nowMs - roseMs) / 1000) * 1000);
      const message = sentences(
        latestMs === null
          ? msg("A task of ''{bolt}'' has had nothing from stream ''{stream}'' of ''{sender}'' in {time}.", {
              bolt,
              stream,
              sender,
              time,
            })
          : msg(
              "A task of ''{bolt}'' has had no newer timestamp from stream ''{stream}'' of ''{sender}'' for {time}.",
              { bolt, stream, sender, time },
            ),
        msg(
          'The watermark is the latest time that every input has reached, so it stands still, and no window closes. {waiting, plural, one {# tuple waits} other {# tuples wait}} meanwhile{unacked, select, true {, unacked} other {}}. Have that input send a tuple with a later timestamp now and then, even when it has no data, or do not subscribe to it.',
          { waiting: sumOf(windows, ({ waiting }) => waiting), unacked: windows[0].holdsInputs },
        ),
      );
      yield { kind: 'stalled-watermark', component: bolt, message, location, lingerMs: 3000 };
    }
    if (!executors.some((one) => one.gainOf(dropped) > 0)) continue;
    const { droppedExample: example, mostLateMs, lagMs } = greatest(windows, (one) => one.mostLateMs)!;
    const message = msg(
      "''{bolt}'' has dropped {count, plural, one {# tuple} other {# tuples}} that came after the watermark had passed, such as {example}. They were acked and left out of every window, so totals are short although nothing failed. Send them to a stream of their own with withLateTupleStream. Or wait longer: the latest was {late} behind, so it needed a lag of about {lag}, and a message timeout above that.",
      {
        bolt,
        count: sumOf(executors, ({ now }) => dropped(now)),
        example,
        late: timeSpan(mostLateMs),
        lag: timeSpan(roundUp(lagMs + mostLateMs)),
      },
    );
    yield { kind: 'late-dropped', component: bolt, message, location };
  }
};
