/** The columns that Storm UI repeats in every table, each with its explanation. */
import type {
  BoltFigures,
  CapacityTerms,
  InputFigures,
  SpoutFigures,
} from '../../../insight/statistics/figures';
import { msg, timeSpan } from '../../../kernel/message';
import type { Message } from '../../../kernel/message';
import { ratio } from '../../../kernel/totals';
import { alarmOf } from '../../charts/meter-parts';
import { decimal } from '../../common/format';
import { stormHeading } from '../storm-names';
import type { StormColumn } from '../storm-names';

/** What the explanations need to know beyond a row's own figures. */
export interface Circumstances<Row> {
  hasAckers: boolean;
  /** Whether the row's spout has given no tuple a message id. */
  lacksIds?: (row: Row) => boolean;
  timedOut?: (row: Row) => number | undefined;
  capacityTerms?: (row: Row) => CapacityTerms | undefined;
}

type Emits = Pick<SpoutFigures, 'emitted' | 'transferred'>;

const NO_ACKERS = msg('There are no ackers, so Storm records no acks, no fails and no time until an ack.');
const NO_MESSAGE_ID = msg('Storm does not track a tuple that is emitted without a message id.');
const NO_SUBSCRIBER = msg('No task that subscribes to the stream was sent what it emitted.');
const NO_ACKED_TREE = msg('Only a tree that is acked has a complete latency.');
const NO_ACKED_TUPLE = msg('Only a tuple that is acked has a process latency.');

function calls(count: number): Message {
  return msg('{count, plural, one {# call} other {# calls}}', { count });
}

function trees(count: number): Message {
  return msg('{count, plural, one {# tree} other {# trees}}', { count });
}

function ofExecuted(count: number, executed: number): Message {
  return msg('{count, number} of the {executed, number} that it executed', { count, executed });
}

function meanOf(meanMs: number, count: number, things: (count: number) => Message): Message {
  return msg('{total} ÷ {count} = {meanMs, number, ::.000} ms', {
    total: timeSpan(meanMs * count),
    count: things(count),
    meanMs,
  });
}

function failTone({ failed }: { failed: number }): 'fail' | null {
  return failed > 0 ? 'fail' : null;
}

export function emitColumns<Row extends Emits>(): StormColumn<Row>[] {
  return [
    {
      ...stormHeading('emitted'),
      value: (row) => row.emitted,
      meaning: msg(
        'How many times it called emit, whether or not anything subscribes. With System stats on, the messages to and from the ackers count too.',
      ),
      worked: (row) => calls(row.emitted),
    },
    {
      ...stormHeading('transferred'),
      value: (row) => row.transferred,
      meaning: msg(
        'How many copies of its tuples were sent to tasks, in this worker or another. Each bolt that subscribes gets one copy. With an all grouping, each of the bolt’s tasks gets one.',
      ),
      formula: msg('emitted × tasks that get each tuple'),
      worked: ({ emitted, transferred }) => {
        const copies = Number(ratio(transferred, emitted).toFixed(2));
        const sign = emitted * copies === transferred ? '=' : '≈';
        return msg('{emitted, number} × {copies, number} {sign} {transferred, number}', {
          emitted,
          copies,
          sign,
          transferred,
        });
      },
      whyZero: (row) => (row.emitted > 0 ? NO_SUBSCRIBER : null),
    },
  ];
}

export function spoutColumns<Row extends SpoutFigures>(known: Circumstances<Row>): StormColumn<Row>[] {
  const whyUntracked = (row: Row): Message | null => {
    if (!known.hasAckers) return NO_ACKERS;
    return row.emitted > 0 && known.lacksIds?.(row) ? NO_MESSAGE_ID : null;
  };
  return [
    ...emitColumns<Row>(),
    {
      ...stormHeading('complete-latency'),
      kind: 'decimal',
      value: (row) => row.completeLatency,
      meaning: msg(
        'How long a tuple tree takes on average, from when the acker first hears of it until it is fully acked. Trees that fail or time out are left out.',
      ),
      formula: msg('time of the acked trees ÷ acked'),
      worked: (row) => meanOf(row.completeLatency, row.acked, trees),
      whyZero: (row) => whyUntracked(row) ?? (row.acked === 0 && row.failed > 0 ? NO_ACKED_TREE : null),
    },
    {
      ...stormHeading('acked'),
      value: (row) => row.acked,
      meaning: msg('How many trees had every tuple acked. Storm calls the spout’s ack once for each.'),
      worked: (row) => trees(row.acked),
      whyZero: whyUntracked,
    },
    {
      ...stormHeading('failed'),
      value: (row) => row.failed,
      meaning: msg(
        'How many times Storm called the spout’s fail. Storm does not say whether a bolt failed the tree or it timed out.',
      ),
      formula: msg('timed out + failed by a bolt'),
      worked: (row) => {
        const timedOut = known.timedOut?.(row);
        if (timedOut === undefined) return trees(row.failed);
        return msg('{timedOut, number} + {byBolt, number} = {failed, number}', {
          timedOut,
          byBolt: row.failed - timedOut,
          failed: row.failed,
        });
      },
      whyZero: whyUntracked,
      tone: failTone,
    },
  ];
}

export function inputColumns<Row extends InputFigures>({
  hasAckers,
}: Circumstances<Row>): StormColumn<Row>[] {
  const whyUntracked = (): Message | null => (hasAckers ? null : NO_ACKERS);
  return [
    {
      ...stormHeading('execute-latency'),
      kind: 'decimal',
      value: (row) => row.executeLatency,
      meaning: msg(
        'How long a call of execute takes on average. The time that the tuple waited in the inbox does not count.',
      ),
      formula: msg('time in execute ÷ executed'),
      worked: (row) => meanOf(row.executeLatency, row.executed, calls),
    },
    {
      ...stormHeading('executed'),
      value: (row) => row.executed,
      meaning: msg('How many times Storm called execute. Tick tuples count even while System stats is off.'),
      worked: (row) => calls(row.executed),
    },
    {
      ...stormHeading('process-latency'),
      kind: 'decimal',
      value: (row) => row.processLatency,
      meaning: msg(
        'How long it takes on average from the start of execute until that tuple is acked. In a bolt that keeps tuples and acks them later, this is far above the execute latency.',
      ),
      formula: msg('time until the ack ÷ acked, for each input stream; then weighted by executed'),
      worked: (row) =>
        msg('{ms, number, ::.000} ms, from {count, plural, one {# ack} other {# acks}}', {
          ms: row.processLatency,
          count: row.acked,
        }),
      whyZero: (row) => whyUntracked() ?? (row.executed > 0 && row.acked === 0 ? NO_ACKED_TUPLE : null),
    },
    {
      ...stormHeading('acked'),
      value: (row) => row.acked,
      meaning: msg('How many times the bolt called ack. A basic bolt does so whenever execute returns.'),
      worked: (row) => ofExecuted(row.acked, row.executed),
      whyZero: whyUntracked,
    },
    {
      ...stormHeading('failed'),
      value: (row) => row.failed,
      meaning: msg(
        'How many times the bolt called fail. A timeout is counted only at the spout, never at the bolt that caused it.',
      ),
      worked: (row) => ofExecuted(row.failed, row.executed),
      whyZero: whyUntracked,
      tone: failTone,
    },
  ];
}

function capacityColumn<Row extends BoltFigures>(known: Circumstances<Row>): StormColumn<Row> {
  return {
    ...stormHeading('capacity'),
    kind: 'decimal',
    value: (row) => row.capacity,
    meaning: msg(
      'The share of its time that the bolt’s busiest executor spent in execute. Near 1, it cannot keep up. Choosing another window does not change it.',
    ),
    formula: msg('executed × execute latency ÷ uptime, taken as at least 1 second and at most 10 minutes'),
    worked: (row) => {
      const terms = known.capacityTerms?.(row);
      if (!terms?.executed) return decimal(row.capacity);
      return msg('{executed, number} × {latency} ÷ {period} = {capacity, number, ::.000}', {
        executed: terms.executed,
        latency: timeSpan(terms.executeMs / terms.executed),
        period: timeSpan(terms.periodMs),
        capacity: row.capacity,
      });
    },
    tone: ({ capacity }) => alarmOf(capacity),
  };
}

export function boltColumns<Row extends BoltFigures>(known: Circumstances<Row>): StormColumn<Row>[] {
  return [...emitColumns<Row>(), capacityColumn(known), ...inputColumns(known)];
}
