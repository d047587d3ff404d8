/** The picture in words, for tooltips and screen readers. */
import { FINDING_TITLES } from '../../insight/finding';
import type { Hop } from '../../insight/traces/hops';
import type { TaskNames } from '../../insight/traces/task-names';
import type { ComponentActivity } from '../../insight/statistics/activity';
import type { Glance } from '../../kernel/inspect/state-request';
import { msg } from '../../kernel/message';
import type { Message, Text } from '../../kernel/message';
import type { Frame } from '../../runtime/protocol';
import { DEFAULT_STREAM } from '../../storm/graph';
import type { GraphEdge, StormGraph } from '../../storm/graph';
import { markKindOf, MARKS } from './dots/marks';
import { entriesIn, findingsOn, flowOf, isMeasured } from './gauges';
import type { Card } from './layout/card';
import type { Scene } from './layout/scene';
import { groupingWithKey, kindName } from './wording';

/** "count, bolt, 3 tasks". */
export function cardName({ component, cells, lane }: Card, { byWorker }: Scene): Message {
  const [name, kind, count] = [component.id, kindName(component.kind), cells.length];
  return byWorker
    ? msg('{name}, {kind}, {count, plural, one {# task} other {# tasks}} in worker {worker}', {
        name,
        kind,
        count,
        worker: lane + 1,
      })
    : msg('{name}, {kind}, {count, plural, one {# task} other {# tasks}}', { name, kind, count });
}

function subscriptionSentence(edge: GraphEdge, receives: boolean): Message {
  const { from, to, stream } = edge;
  const grouping = groupingWithKey(edge);
  if (stream === DEFAULT_STREAM)
    return receives
      ? msg('Receives from {from} by {grouping} grouping.', { from, grouping })
      : msg('Sends to {to} by {grouping} grouping.', { to, grouping });
  return receives
    ? msg('Receives the stream “{stream}” from {from} by {grouping} grouping.', { stream, from, grouping })
    : msg('Sends the stream “{stream}” to {to} by {grouping} grouping.', { stream, to, grouping });
}

function stateSentences(activity: ComponentActivity): Message[] {
  const { trees, capacity, inboxDepth: count, inboxFill: fill, state, blockedOn, executors } = activity;
  const doing = blockedOn
    ? msg('It is waiting for room at {blockedOn}.', { blockedOn })
    : msg(
        '{state, select, busy {It is busy.} blocked {It is blocked.} frozen {It is frozen.} waiting {It is waiting for the other workers.} down {It is down.} other {It is idle.}}',
        { state },
      );
  if (trees)
    return [
      doing,
      msg('{count, plural, one {# tree is} other {# trees are}} pending.', { count: trees.pending }),
    ];
  return [
    doing,
    ...(executors.every(isMeasured) ? [msg('Its capacity is {capacity, number, ::.00}.', { capacity })] : []),
    msg(
      '{count, plural, one {# tuple is} other {# tuples are}} waiting, and the fullest inbox is {fill, number, percent} full.',
      { count, fill },
    ),
  ];
}

function entriesSentence(task: number, glance: Glance | undefined): Message[] {
  if (!glance?.largest.length) return [];
  const { field } = glance;
  return [
    msg('In task {task}, the largest entries of {field} are {entries}.', {
      task,
      field,
      entries: entriesIn(glance),
    }),
  ];
}

/** Its subscriptions and, in a run, its figures and findings: a sentence each. */
export function cardSentences(
  { component, cells }: Card,
  graph: StormGraph,
  frame: Frame | null,
  glances?: ReadonlyMap<number, Glance>,
): Text[] {
  const activityOf = (wanted: string): ComponentActivity | undefined =>
    frame?.storm?.statistics.components.find(({ id }) => id === wanted);
  const withFlow = (edge: GraphEdge, receives: boolean): Message => {
    const [sentence, flow] = [
      subscriptionSentence(edge, receives),
      flowOf(edge, activityOf(edge.from)?.executors ?? [], false),
    ];
    return flow ? msg('{sentence} ({flow})', { sentence, flow }) : sentence;
  };
  const activity = activityOf(component.id);
  return [
    ...findingsOn(component, frame).map(({ kind }) =>
      msg('Finding: {title}.', { title: FINDING_TITLES[kind] }),
    ),
    ...(activity ? stateSentences(activity) : []),
    ...(frame ? cells.flatMap(({ task }) => entriesSentence(task, glances?.get(task))) : []),
    ...graph.edges.filter(({ to }) => to === component.id).map((edge) => withFlow(edge, true)),
    ...graph.edges.filter(({ from }) => from === component.id).map((edge) => withFlow(edge, false)),
  ];
}

export function taskName(task: number, names: TaskNames): Message {
  return msg('{component} task {task}', { component: names.componentOf(task), task });
}

/** "tuple ['storm'] from split task 6 to count task 3". */
export function hopName(hop: Hop, names: TaskNames): Message {
  const { kind, values, fromTask, toTask, remote } = hop;
  const what = kind === 'tuple' ? msg('tuple {values}', { values }) : MARKS[markKindOf(hop)].name;
  const [from, to] = [taskName(fromTask, names), taskName(toTask, names)];
  if (kind === 'acked' || kind === 'failed' || kind === 'tick') return msg('{what}, to {to}', { what, to });
  if (fromTask === toTask && kind !== 'tuple') return msg('{what} at {to}', { what, to });
  return remote
    ? msg('{what} from {from} to {to}, in another worker', { what, from, to })
    : msg('{what} from {from} to {to}', { what, from, to });
}
