/** Says why a tree ended as it did, or why it has not ended, and which tuples are to blame. */
import { msg, sentences, timeSpan } from '../../kernel/message';
import type { Message, Text } from '../../kernel/message';
import { steersRequests } from '../../storm/drpc/streams';
import { explainStream } from '../../storm/trident/batches/streams';
import { decidingStep } from './ledger-story';
import type { TaskNames } from './task-names';
import type { TracedTuple, Tree } from './tree';

export interface Blame {
  span: number;
  reason:
    | 'failed'
    | 'threw'
    | 'lost'
    | 'queued'
    | 'executing'
    | 'held'
    | 'acked-twice'
    | 'emitted-after-ack'
    | 'ack-late';
  text: Text;
}

export interface Diagnosis {
  verdict: Text;
  blames: Blame[];
}

const NOTABLE_LAG_MS = 20;

type Cause = [Blame['reason'], Text] | null;

function by(timeMs: number | null, limitMs: number): timeMs is number {
  return timeMs !== null && timeMs <= limitMs;
}

function nameOf({ values }: TracedTuple): Message {
  return values === '' ? msg('A tuple') : msg('<code>{values}</code>', { values });
}

function whyHeld(traced: TracedTuple, time: Message, names: TaskNames): Message {
  const [tuple, task] = [nameOf(traced), names.of(traced.toTask)];
  if (steersRequests(names.componentOf(traced.fromTask), traced.stream))
    return msg(
      '{tuple} had been kept by {task} for {time}, on purpose, to wait for the rest of the request.',
      { tuple, task, time },
    );
  if (names.hasCheckpoints)
    return msg(
      "{tuple} sat at {task} for {time} after execute had returned. A stateful bolt's acks wait like this until a checkpoint commits. Any other bolt had not yet acked it.",
      { tuple, task, time },
    );
  if (explainStream(traced.stream))
    return msg(
      '{tuple} had been at {task} for {time}. A task leaves one such tuple unacked until it has all of that attempt at the batch.',
      { tuple, task, time },
    );
  if (traced.isWindowed)
    return msg(
      '{tuple} had been in the window of {task} for {time}. It is acked only when it leaves the window.',
      { tuple, task, time },
    );
  return msg('{tuple} sat at {task} for {time}: execute returned without acking or failing it.', {
    tuple,
    task,
    time,
  });
}

/** Where an unanswered tuple was at `atMs`. */
function whereabouts(traced: TracedTuple, tree: Tree, atMs: number, names: TaskNames): Cause {
  const { sentMs, startedMs, finishedMs, threwMs, lostMs } = traced;
  const [tuple, task] = [nameOf(traced), names.of(traced.toTask)];
  const since = (timeMs: number): Message => timeSpan(Math.max(atMs - timeMs, 0));
  if (by(threwMs, atMs))
    return ['threw', msg('{tuple} made execute throw at {task}, which ended that worker.', { tuple, task })];
  if (lostMs !== null) {
    if (lostMs < sentMs)
      return [
        'lost',
        msg('{tuple} was sent to {task} while its worker was down, so it never arrived.', { tuple, task }),
      ];
    const time = timeSpan(lostMs - tree.startedMs);
    return [
      'lost',
      msg('{tuple} was lost with the worker of {task}, which stopped {time} after the emit.', {
        tuple,
        task,
        time,
      }),
    ];
  }
  if (by(finishedMs, atMs)) return ['held', whyHeld(traced, since(finishedMs), names)];
  if (by(startedMs, atMs))
    return [
      'executing',
      msg('{tuple} had been inside execute at {task} for {time}.', { tuple, task, time: since(startedMs) }),
    ];
  if (tree.untraced)
    return ['queued', msg('{tuple} was still waiting in the queue to {task}.', { tuple, task })];
  return [
    'queued',
    msg('{tuple} had waited {time} in the queue to {task}.', { tuple, task, time: since(sentMs) }),
  ];
}

/** What kept this tuple's id in the ledger at `atMs`, if anything did. */
function obstacle(traced: TracedTuple, tree: Tree, atMs: number, names: TaskNames): Cause {
  const { ackedMs, failedMs } = traced;
  const [tuple, task] = [nameOf(traced), names.of(traced.toTask)];
  if (traced.afterAck) {
    const sender = names.of(traced.fromTask);
    return [
      'emitted-after-ack',
      msg(
        '{tuple} was anchored by {sender} to a tuple that it had already acked, so the acker never heard that it was sent.',
        { tuple, sender },
      ),
    ];
  }
  if (traced.acks > 0 && traced.acks % 2 === 0)
    return [
      'acked-twice',
      msg('{tuple} was acked twice by {task}, which put its id back in the ledger.', { tuple, task }),
    ];
  if (by(ackedMs, atMs) || by(failedMs, atMs)) {
    const wasHeard = tree.ledger.some(
      ({ message, timeMs, span }) => message !== 'reset' && timeMs <= atMs && span === traced.span,
    );
    if (wasHeard) return null;
    return tree.outageMs === null
      ? [
          'ack-late',
          msg('{tuple} was answered by {task}, but word of that had not reached the acker.', { tuple, task }),
        ]
      : [
          'lost',
          msg(
            '{tuple} was answered by {task}, but a worker stopped, and word of that never reached the acker.',
            { tuple, task },
          ),
        ];
  }
  const [reason, text] = whereabouts(traced, tree, atMs, names)!;
  return [
    reason,
    sentences(
      text,
      ackedMs !== null && msg('It was acked {time} too late.', { time: timeSpan(ackedMs - atMs) }),
    ),
  ];
}

function untrackedVerdict({ origin, component }: Tree): Text {
  if (origin === 'tick')
    return msg('A tick comes from the system and belongs to no tree, so it need not be acked.');
  if (origin === 'bolt')
    return msg(
      '{component} emitted this while it had no input, as from a timer. So it is in no tree that an acker follows.',
      { component },
    );
  if (origin === 'midway')
    return msg(
      'This trace begins midway, at {component}. The sampled tuples were stuck behind a long queue, so it took up the one in hand.',
      { component },
    );
  return msg(
    'No acker follows this tree: it has no message id, or the topology has no ackers. If a tuple is lost, nobody hears of it.',
  );
}

/** A spout takes in answers only between its calls, so a sleep in `nextTuple` shows here. */
function answered(tree: Tree, callback: 'ack' | 'fail', age: Message): Text {
  const decider = decidingStep(tree);
  if (!decider) return msg("The spout's {callback} was called {age} after the emit.", { callback, age });
  const time = timeSpan(decider.timeMs - tree.startedMs);
  const lagMs = Math.max(tree.endedMs! - decider.timeMs, 0);
  return sentences(
    callback === 'ack'
      ? msg('The ledger reached zero {time} after the emit.', { time })
      : msg('One fail ends the whole tree: the acker heard of it {time} after the emit.', { time }),
    lagMs > NOTABLE_LAG_MS
      ? msg(
          "The spout's {callback} was called {lag} later, since a spout hears answers only between its calls.",
          { callback, lag: timeSpan(lagMs) },
        )
      : msg("The spout's {callback} was called {lag} later.", { callback, lag: timeSpan(lagMs) }),
  );
}

/** For a tree that timed out with no tuple to blame. */
function unexplained({ truncated, untraced, outageMs, startedMs }: Tree): Text {
  if (truncated) return msg('The tuple that held it up is among those that were not traced.');
  if (outageMs !== null) {
    return outageMs < startedMs
      ? msg('A worker was down at the time, and a part of this tree was lost on the way to it.')
      : msg('A worker stopped {time} after the emit, and a part of this tree was lost with it.', {
          time: timeSpan(outageMs - startedMs),
        });
  }
  return untraced
    ? msg('No bolt had any of its tuples left, so the acks were late, or they did not add up.')
    : msg("Every tuple was acked, but the acker's answer came too late.");
}

function verdictOf(tree: Tree, atMs: number, blames: Blame[], names: TaskNames): Text {
  const age = timeSpan(Math.max(atMs - tree.startedMs, 0));
  switch (tree.outcome) {
    case 'untracked':
      return untrackedVerdict(tree);
    case 'acked':
      return answered(tree, 'ack', age);
    case 'failed': {
      const failer = tree.failedBy !== null && blames.length === 0 && names.of(tree.failedBy);
      return sentences(
        answered(tree, 'fail', age),
        failer && msg('One of its tuples was failed by {failer}.', { failer }),
      );
    }
    case 'open':
      return msg(
        'It has been open for {age}, and waits for {count, plural, one {# tuple} other {# tuples}}.',
        { age, count: blames.length },
      );
    case 'timed-out':
      return sentences(
        msg('The spout heard nothing for {age}, and called fail.', { age }),
        blames.length === 0 && unexplained(tree),
      );
  }
}

export function diagnose(tree: Tree, nowMs: number, names: TaskNames): Diagnosis {
  const atMs = tree.endedMs ?? nowMs;
  const causeOf = (tuple: TracedTuple): Cause => {
    if (tuple.edge === null || tuple.sentMs > atMs) return null;
    if (tree.outcome === 'open' || tree.outcome === 'timed-out') return obstacle(tuple, tree, atMs, names);
    if (tree.outcome !== 'failed' || tuple.failedMs === null) return null;
    return [
      'failed',
      msg('{tuple} was failed by {task}.', { tuple: nameOf(tuple), task: names.of(tuple.toTask) }),
    ];
  };
  const blames = tree.tuples.flatMap((tuple) => {
    const cause = causeOf(tuple);
    return cause ? [{ span: tuple.span, reason: cause[0], text: cause[1] }] : [];
  });
  return { verdict: verdictOf(tree, atMs, blames, names), blames };
}
