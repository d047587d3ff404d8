/** The few figures of a whole run that a lecture hall is shown. */
import type { SparkFrame } from '../../insight/spark/spark-observer';
import type { StormFrame } from '../../insight/storm-observer';
import { msg, timeSpan } from '../../kernel/message';
import type { Text } from '../../kernel/message';
import { sum, sumOf } from '../../kernel/totals';
import type { ColumnId } from '../../learn/screen-parts';
import type { Frame, ProgramGraph } from '../../runtime/protocol';
import { stormHeading } from '../storm-ui/storm-names';

export interface Total {
  /** The column that it adds up. A lesson that has not come to that column does without it. */
  column: ColumnId | 'lag';
  label: Text;
  value: Text;
  alarming?: boolean;
}

const UNKNOWN = '–';

function count(value: number): Text {
  return value < 1e6
    ? msg('{value, number}', { value })
    : msg('{value, number, ::compact-short @@#}', { value });
}

/** Of data tuples and of all time, whatever Storm UI is set to show, since its controls are out of sight. */
function stormTotals(storm: StormFrame | null | undefined): Total[] {
  const { components = [], topology } = storm?.statistics ?? {};
  const allTime = topology?.topologyStats.find(({ window }) => window === ':all-time');
  const { acked = 0, failed = 0, completeLatency: latencyMs = 0 } = allTime ?? {};
  const tuplesOf = (wanted: 'spout' | 'bolt'): Text =>
    count(
      sum(
        components.flatMap(({ kind, executors }) =>
          kind === wanted ? executors.map(({ tuples }) => tuples) : [],
        ),
      ),
    );
  return [
    { column: 'emitted', label: msg('Emitted by spouts'), value: tuplesOf('spout') },
    { column: 'executed', label: msg('Executed by bolts'), value: tuplesOf('bolt') },
    { column: 'acked', label: msg('Trees acked'), value: count(acked) },
    { column: 'failed', label: msg('Trees failed'), value: count(failed), alarming: failed > 0 },
    {
      column: 'complete-latency',
      label: stormHeading('complete-latency').heading,
      value: latencyMs > 0 ? timeSpan(latencyMs) : UNKNOWN,
    },
  ];
}

function sparkTotals(spark: SparkFrame | null | undefined): Total[] {
  const latest = spark?.completed[0];
  const span = (ms: number | null | undefined): Text => (typeof ms === 'number' ? timeSpan(ms) : UNKNOWN);
  const isLate = Boolean(spark && (latest?.schedulingDelay ?? 0) > spark.graph.batchIntervalMs);
  return [
    {
      column: 'records',
      label: msg('Records in the last batch'),
      value: latest ? count(latest.records) : UNKNOWN,
    },
    { column: 'processing-time', label: msg('Its processing time'), value: span(latest?.processingTime) },
    {
      column: 'scheduling-delay',
      label: msg('Its scheduling delay'),
      value: span(latest?.schedulingDelay),
      alarming: isLate,
    },
  ];
}

export function totalsOf(graph: ProgramGraph | null, frame: Frame | null): Total[] {
  const totals = graph?.engine === 'spark' ? sparkTotals(frame?.spark) : stormTotals(frame?.storm);
  if (!frame?.topics.length) return totals;
  return [
    ...totals,
    { column: 'lag', label: msg('Lag'), value: count(sumOf(frame.topics, ({ lag }) => lag)) },
  ];
}
