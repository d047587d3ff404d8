/** The first rule of every lesson: the components that it gives run as they were given, and stay wired. */
import { msg } from '../../kernel/message';
import type { Message } from '../../kernel/message';
import type { GraphEdge } from '../../storm/graph';
import type { Exercise } from '../lesson';
import { givenOperationsIn, wantOperationsAsGiven } from './given-operations';
import type { GivenOperation } from './given-operations';
import type { Instance, RunRecord } from './record';
import { refuse } from './refusal';

interface GivenComponent extends Instance {
  /** If not, adding it is part of the task, and the goals say so when it is missing. */
  isInStarter: boolean;
}

/** What the starter and the solution agree on, and so no answer needs to change. */
export interface Given {
  components: GivenComponent[];
  edges: GraphEdge[];
  operations: GivenOperation[];
}

function edgesOf({ graph }: RunRecord): GraphEdge[] {
  return graph.engine === 'storm' ? graph.edges : [];
}

/** Without a solution, pass the starter twice. */
export function givenIn(exercise: Exercise, starter: RunRecord, solution: RunRecord): Given {
  const { readOnly, free } = exercise;
  const isGiven = ({ component, file, asWritten }: Instance): boolean =>
    readOnly.includes(file ?? '') && asWritten && !free.includes(component);
  const components = solution.instances.filter(isGiven).flatMap((instance) => {
    const atFirst = starter.instances.find(({ component }) => component === instance.component);
    return !atFirst || atFirst.className === instance.className
      ? [{ ...instance, isInStarter: !!atFirst }]
      : [];
  });
  const ids = components.map(({ component }) => component);
  const edges = edgesOf(solution).filter(
    ({ from, to, stream }) =>
      [from, to].some((id) => ids.includes(id)) &&
      ![from, to].some((id) => free.includes(id)) &&
      edgesOf(starter).some((edge) => edge.from === from && edge.to === to && edge.stream === stream),
  );
  return { components, edges, operations: givenOperationsIn(exercise, starter, solution) };
}

function faultOf(
  { component, className, file, isInStarter }: GivenComponent,
  record: RunRecord,
): Message | null {
  if (record.graph.engine !== 'storm') return null;
  if (isInStarter && !record.graph.components.some(({ id }) => id === component))
    return msg("''{component}'' is part of this lesson, and it is no longer in your topology. Put it back.", {
      component,
    });
  const found = record.instances.filter((one) => one.component === component);
  if (found.every((one) => one.className === className && one.file === file && one.asWritten)) return null;
  return msg(
    "''{component}'' has to run as it was given: the class {className} in {file}, not replaced, extended or changed. Solve the task around it.",
    { component, className, file: file ?? '' },
  );
}

/** An answer may put bolts of its own along a wire, and may rename those that it owns. */
function isKept({ from, to, stream }: GraphEdge, given: string[], record: RunRecord): boolean {
  const edges = edgesOf(record);
  const exists = (id: string): boolean => edges.some((edge) => edge.from === id || edge.to === id);
  const onStream = (edge: GraphEdge): boolean => !given.includes(from) || edge.stream === stream;
  const reached = new Set(
    edges.filter((edge) => edge.from === from && onStream(edge)).map((edge) => edge.to),
  );
  if (!given.includes(to) && !exists(to)) return reached.size > 0;
  if (!given.includes(from) && !exists(from)) return edges.some((edge) => edge.to === to);
  for (const id of reached)
    if (!given.includes(id)) for (const edge of edges) if (edge.from === id) reached.add(edge.to);
  return reached.has(to);
}

export function wantAsGiven({ components, edges, operations }: Given, record: RunRecord): void {
  wantOperationsAsGiven(operations, record);
  for (const instance of components) {
    const fault = faultOf(instance, record);
    if (fault) refuse(fault, { show: `node:${instance.component}`, atMs: 0 });
  }
  const ids = components.map(({ component }) => component);
  const cut = edges.find((edge) => !isKept(edge, ids, record));
  if (!cut) return;
  refuse(
    msg(
      "In this lesson, the tuples of ''{from}'' have to go to ''{to}'', and they no longer do. Wire it back.",
      {
        from: cut.from,
        to: cut.to,
      },
    ),
    { show: `node:${cut.to}`, atMs: 0 },
  );
}
