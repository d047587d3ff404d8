import type { Outcome, TracedTuple, Tree } from '../../insight/traces/tree';
import { msg, timeSpan } from '../../kernel/message';
import type { Message } from '../../kernel/message';
import { DEFAULT_STREAM } from '../../storm/graph';
import { PHASES, type Phase, type WaterfallRow } from './waterfall';

interface OutcomeWords {
  label: Message;
  /** The class of its badge. */
  tone: string;
  /** What to say when there is no such tree. */
  none: Message;
  /** What the list's last column measures. */
  time?: { heading: Message; meaning: Message };
}

export const OUTCOME_WORDS: Record<Outcome, OutcomeWords> = {
  acked: {
    label: msg('[tree] Acked'),
    tone: 'ok',
    none: msg('No traced tree has been acked yet.'),
    time: {
      heading: msg('Acked after'),
      meaning: msg('From the emit until the acker’s ledger reached zero. The spout may hear of it later.'),
    },
  },
  failed: {
    label: msg('[tree] Failed'),
    tone: 'fail',
    none: msg('No bolt has failed a traced tuple.'),
    time: { heading: msg('Failed after'), meaning: msg('From the emit until the acker heard of the fail.') },
  },
  'timed-out': {
    label: msg('Timed out'),
    tone: 'warn',
    none: msg('No traced tree has timed out.'),
    time: {
      heading: msg('Timed out after'),
      meaning: msg('From the emit until the spout gave up: one to two message timeouts.'),
    },
  },
  open: {
    label: msg('Pending'),
    tone: 'accent',
    none: msg('No traced tree is waiting for an ack.'),
    time: { heading: msg('Age'), meaning: msg('From the emit until now.') },
  },
  untracked: {
    label: msg('Untracked'),
    tone: '',
    none: msg('Ticks, and tuples that no acker follows, are listed here.'),
  },
};

export function resultOf(
  { acks, failedMs, threwMs, lostMs, edge }: TracedTuple,
  tree: Tree,
): [text: Message, tone: string] {
  if (failedMs !== null) return [msg('failed'), 'fail'];
  if (threwMs !== null) return [msg('threw'), 'fail'];
  if (lostMs !== null) return [msg('lost'), 'fail'];
  if (acks > 1) return [msg('acked ×{acks}', { acks }), 'warn'];
  if (acks === 1) return [msg('acked'), 'ok'];
  return edge === null ? [msg('untracked'), ''] : [msg('not acked'), tree.outcome === 'open' ? '' : 'warn'];
}

export function notesOf({ stream, anchored, parents, remote }: TracedTuple, depth: number): Message[] {
  return [
    stream !== DEFAULT_STREAM && stream !== '' && msg('on “{stream}”', { stream }),
    depth > 0 && !anchored && msg('unanchored'),
    anchored &&
      parents.length > 1 &&
      msg('{count, plural, one {# anchor} other {# anchors}}', { count: parents.length }),
    remote && msg('between workers'),
  ].filter((note) => note !== false);
}

export const PHASE_WORDS: Record<Phase, Message> = {
  waiting: msg('waiting in a queue'),
  executing: msg('in execute'),
  held: msg('held, not yet acked'),
};

export function timesOf({ stretches }: WaterfallRow): Message {
  const list = PHASES.flatMap((phase) =>
    stretches[phase]
      ? msg('{time} {phase}', { time: timeSpan(stretches[phase].forMs), phase: PHASE_WORDS[phase] })
      : [],
  );
  return msg('{list}', { list });
}
