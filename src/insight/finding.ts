import { msg } from '../kernel/message';
import type { Text } from '../kernel/message';
import type { SourceLocation } from '../kernel/source';
import type { Change } from '../world/change';

/** Every kind of finding, with a few words for its heading. The kinds are part of the JSON report. */
export const FINDING_TITLES = {
  'no-message-id': msg('Its tuples are not tracked'),
  'never-acked': msg('Tuples are never acked'),
  'acked-twice': msg('A tuple is acked twice'),
  'emit-after-ack': msg('It emits after the ack'),
  'lost-unanchored': msg('Unanchored tuples are lost'),
  'fail-ignored': msg('Nobody hears its fails'),
  'replay-storm': msg('Replays feed the overload'),
  'queue-timeout': msg('Tuples time out while they wait'),
  'poison-tuple': msg('One record fails for ever'),
  'always-fails': msg('It fails every tuple from one input'),
  bottleneck: msg('It cannot keep up'),
  skew: msg('One task gets most of the work'),
  'idle-tasks': msg('Some tasks get nothing'),
  'mutated-after-emit': msg('A value changes after its emit'),
  'blocked-spout': msg('The spout is blocked'),
  'pending-stall': msg('It waits for tuples that cannot come'),
  'pending-overshoot': msg('Max pending is overshot'),
  'pending-too-low': msg('Max pending is too low'),
  'too-few-partitions': msg('There are too few partitions'),
  'waiting-on-lost-trees': msg('It waits for trees that are lost'),
  'stalled-watermark': msg('The watermark has stopped'),
  'late-dropped': msg('Late tuples are dropped'),
  'state-lost': msg('Its state was lost with a worker'),
  'counted-twice': msg('A replay counts twice in its state'),
  'replay-differs': msg('A replay had other tuples'),
  'checkpoints-stalled': msg('Checkpoints have stopped'),
  'no-such-function': msg('Nothing serves that function'),
  'request-unanswered': msg('A request gets no result'),
  'request-lost': msg('A request was lost with a worker'),
  'request-id-missing': msg("It leaves out the request's id"),
  'extra-results': msg('A request gets several results'),
  'tick-as-data': msg('A tick is taken for data'),
  deadlock: msg('A cycle is deadlocked'),
  'rebalance-capped': msg('The rebalance was capped'),
  'crash-loop': msg('It keeps crashing its worker'),
  'real-cpu': msg('It holds a real thread'),
  'missing-await': msg('An await is missing'),
  'rate-capped': msg('The rate limit is too low'),
  'batches-behind': msg('Batches are falling behind'),
  'batch-failed': msg('A batch has failed'),
  'no-free-core': msg('No core is free for the batches'),
};

export type FindingKind = keyof typeof FINDING_TITLES;

/** A mistake, named while it happens. */
export interface Finding {
  kind: FindingKind;
  /** The component to blame, or null if it is the program as a whole. */
  component: string | null;
  /** What was seen, with numbers; why it matters; and what to change. */
  message: Text;
  /** The numbers that the message advises, where they can be worked out. They are meant to be applied together. */
  advice?: Change[];
  location: SourceLocation | null;
  raisedMs: number;
  /** False once its cause has gone. */
  active: boolean;
}
