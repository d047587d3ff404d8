/** The charts at the top of the topology's page, a spout's and a bolt's. */
import type { HistorySeries } from '../../insight/statistics/history';
import type { TopicSeries } from '../../insight/statistics/topic-history';
import { partLine } from '../charts/chart';
import type { Series, StripChart } from '../charts/chart';
import { COUNT, IN_MS, IN_RECORDS, inputAndThroughput, PER_SECOND } from '../charts/scales';
import { t } from '../common/language.svelte';

/** More lines than this could not be told apart. */
const MOST_TOPIC_LINES = 6;

/** This run's history, and the previous run's if it is to be compared. */
export interface Histories {
  now: HistorySeries;
  before: HistorySeries | undefined;
}

type Line = Omit<Series, 'timesMs' | 'values'> & { key: keyof HistorySeries };

const MAIN = { color: 'accent', filled: true } as const;
const SECOND = { color: 1, line: 'dashed' } as const;
const FAILED = { color: 'fail', line: 'dash-dot' } as const;

/** The previous run is compared by the first line. */
function seriesOf({ now, before }: Histories, ...lines: Line[]): Series[] {
  const series = lines.map(({ key, ...line }): Series => ({
    ...line,
    timesMs: now.timesMs,
    values: now[key],
  }));
  if (!before) return series;
  const values = before[lines[0].key];
  return [
    ...series,
    { label: t('Previous run'), timesMs: before.timesMs, values, color: 'textMuted', line: 'dotted' },
  ];
}

function topicLines({ now }: Histories, topics: TopicSeries[], key: 'inputRate' | 'lag'): Series[] {
  if (topics.length < 2 || topics.length > MOST_TOPIC_LINES) return [];
  return topics.map((topic, index) => ({
    label: topic.name,
    timesMs: now.timesMs,
    values: topic[key],
    ...partLine(index),
  }));
}

function inputRate(histories: Histories, topics: TopicSeries[]): StripChart {
  const chart = { id: 'input-rate', title: t('Input rate'), ...PER_SECOND };
  if (topics.length === 0) {
    return {
      ...chart,
      meaning: t('This program has no topic, so its input is whatever its spouts emit.'),
      series: seriesOf(histories, { key: 'emitted', label: t('Emitted'), ...MAIN }),
    };
  }
  const label = topics.length === 1 ? topics[0].name : t('All topics');
  return {
    ...chart,
    meaning: t('How fast records arrive in the topics. To keep up, the topology has to finish them as fast.'),
    series: [
      ...seriesOf(histories, { key: 'inputRate', label, ...MAIN }),
      ...topicLines(histories, topics, 'inputRate'),
    ],
  };
}

function lag(histories: Histories, topics: TopicSeries[]): StripChart {
  const read = topics.filter((topic) => topic.lag.some((records) => records !== null));
  const label = read.length === 1 ? read[0].name : t('All topics');
  const isKnown = read.length > 0 || histories.now.timesMs.length === 0;
  return {
    id: 'lag',
    title: t('Lag'),
    meaning: t(
      'The records that have arrived in a topic, and that its TopicSpout has not yet marked as done. If the lag keeps growing, the topology is falling behind.',
    ),
    whyEmpty: isKnown ? undefined : t('No TopicSpout'),
    ...IN_RECORDS,
    series: [...seriesOf(histories, { key: 'lag', label, ...MAIN }), ...topicLines(histories, read, 'lag')],
  };
}

function queueDepth(meaning: string, histories: Histories, ...more: Line[]): StripChart {
  return {
    id: 'queue-depth',
    title: t('Queue depth'),
    meaning,
    ...COUNT,
    series: seriesOf(histories, { key: 'queued', label: t('In inboxes'), ...MAIN }, ...more),
  };
}

export function spoutCharts(histories: Histories): StripChart[] {
  return [
    {
      id: 'throughput',
      title: t('Throughput'),
      meaning: t(
        'How fast the spouts’ tuples are completed. A tuple is complete when its whole tree is acked. One that Storm does not track counts as soon as it is emitted.',
      ),
      ...PER_SECOND,
      series: seriesOf(
        histories,
        { key: 'throughput', label: t('Completed'), ...MAIN },
        { key: 'emitted', label: t('Emitted'), ...SECOND },
        { key: 'failed', label: t('Failed'), ...FAILED },
      ),
    },
    {
      id: 'latency',
      title: t('Complete latency'),
      shortTitle: t('Latency'),
      meaning: t(
        'How long a tree takes to be acked. Half of the trees take less than the median, and 99 in 100 take less than the 99th percentile. Time that a record waits in its topic does not count.',
      ),
      ...IN_MS,
      series: seriesOf(
        histories,
        { key: 'completeLatencyMedian', label: t('Median'), ...MAIN },
        { key: 'completeLatencyP99', label: t('99th percentile'), ...SECOND },
      ),
    },
    queueDepth(
      t('The messages that are waiting in inboxes, and the trees that have not yet been acked or failed.'),
      histories,
      { key: 'pending', label: t('Pending trees'), ...SECOND },
    ),
  ];
}

export function topologyCharts(histories: Histories, topics: TopicSeries[]): StripChart[] {
  const [throughput, ...rest] = spoutCharts(histories);
  const ofTopics = topics.length > 0 ? [lag(histories, topics)] : [];
  return [...inputAndThroughput(inputRate(histories, topics), throughput), ...ofTopics, ...rest];
}

export function boltCharts(histories: Histories): StripChart[] {
  return [
    {
      id: 'throughput',
      title: t('Throughput'),
      meaning: t('How fast the bolt executes tuples, and how fast it acks and fails them.'),
      ...PER_SECOND,
      series: seriesOf(
        histories,
        { key: 'throughput', label: t('Executed'), ...MAIN },
        { key: 'acked', label: t('Acked'), color: 'ok', line: 'dashed' },
        { key: 'failed', label: t('Failed'), ...FAILED },
      ),
    },
    {
      id: 'latency',
      title: t('Execute latency'),
      meaning: t('How long a call of execute takes on average.'),
      ...IN_MS,
      series: seriesOf(histories, { key: 'executeLatency', label: t('Mean'), ...MAIN }),
    },
    queueDepth(t('The messages that are waiting in the bolt’s inboxes.'), histories),
  ];
}
