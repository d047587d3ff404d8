/** A cause hides its effects. This table is the only place where one kind of finding knows of another. */
import type { Finding, FindingKind } from '../finding';
import type { Shape } from '../shape';

type Blame = Pick<Finding, 'kind' | 'component'>;

/** Where the cause must be. `same`: in the same component. `path`: there, upstream or downstream. */
type Scope = 'same' | 'path' | 'elsewhere' | 'anywhere';

/** Trees that cannot end fill max spout pending, however high it is. */
const STUCK_TREES: Partial<Record<FindingKind, Scope>> = {
  'never-acked': 'path',
  'acked-twice': 'path',
  'emit-after-ack': 'path',
  'stalled-watermark': 'path',
  'waiting-on-lost-trees': 'path',
  'checkpoints-stalled': 'anywhere',
  deadlock: 'path',
};
const SLOW_TREES = {
  ...STUCK_TREES,
  'pending-stall': 'path',
  'replay-storm': 'path',
  'poison-tuple': 'path',
} as const;
const TIMEOUTS = {
  deadlock: 'path',
  'pending-stall': 'same',
  'stalled-watermark': 'path',
  'checkpoints-stalled': 'anywhere',
} as const;

const HIDDEN_BY: Partial<Record<FindingKind, Partial<Record<FindingKind, Scope>>>> = {
  'extra-results': { 'request-id-missing': 'path' },
  'request-unanswered': { 'request-id-missing': 'path', 'never-acked': 'path' },
  'crash-loop': { 'tick-as-data': 'same' },
  'blocked-spout': { 'real-cpu': 'elsewhere' },
  bottleneck: { 'real-cpu': 'elsewhere', deadlock: 'path' },
  skew: { 'real-cpu': 'elsewhere' },
  'never-acked': { 'pending-stall': 'same', 'stalled-watermark': 'path' },
  'pending-stall': { 'acked-twice': 'path', 'stalled-watermark': 'same' },
  // A stalled window's tuples time out, and their replays come late.
  'late-dropped': { 'stalled-watermark': 'same' },
  'poison-tuple': { 'checkpoints-stalled': 'anywhere' },
  'always-fails': { 'poison-tuple': 'same', 'checkpoints-stalled': 'anywhere' },
  'replay-storm': TIMEOUTS,
  'queue-timeout': { ...TIMEOUTS, 'replay-storm': 'same' },
  'pending-too-low': { ...SLOW_TREES, bottleneck: 'path', skew: 'path' },
  'too-few-partitions': SLOW_TREES,
  'rate-capped': SLOW_TREES,
};

export function hides(cause: Blame, effect: Blame, shape: Shape): boolean {
  const scope = HIDDEN_BY[effect.kind]?.[cause.kind];
  if (scope === undefined) return false;
  if (cause.component === effect.component) return scope !== 'elsewhere';
  return (
    scope === 'elsewhere' ||
    scope === 'anywhere' ||
    (scope === 'path' && shape.onOnePath(cause.component ?? '', effect.component ?? ''))
  );
}
