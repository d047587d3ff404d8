/** Storm's REST component page, under its own field names. */
import type { Text } from '../../kernel/message';
import type { SourceLocation } from '../../kernel/source';
import { errorText } from '../../kernel/source';
import { groupBy } from '../../kernel/totals';
import type { TopologyStatus } from '../../storm/cluster/view';
import type { StormState } from '../../storm/feed';
import type { GraphComponent } from '../../storm/graph';
import { boltFigures, inputFigures, inputsOf, outputFigures, outputsOf, spoutFigures } from './figures';
import type { BoltFigures, InputFigures, Scope, SpoutFigures } from './figures';
import { executorId, perWindow, uptimeOf } from './labels';
import type { Uptime, WindowLabel } from './labels';
import { sizeOf } from './topology-page';
import type { StatsWindow } from './windows';
import type { ExecutorRecord } from './worker-record';

export interface ExecutorPlace extends Uptime {
  id: string;
  host: string;
  port: number;
}

export interface ErrorRow {
  errorTime: number;
  errorHost: string;
  errorPort: number;
  errorLapsedSecs: number;
  error: Text;
  /** Teacup's own: the exact time, the line to show in the editor, and the tuple that was being executed. */
  timeMs: number;
  location: SourceLocation | null;
  tuple: string | null;
}

interface CommonFields {
  id: string;
  name: string;
  topologyId: string;
  topologyStatus: TopologyStatus;
  executors: number;
  tasks: number;
  window: StatsWindow;
  /** Newest first. */
  componentErrors: ErrorRow[];
  /** Teacup's own: what the component sets over the topology's configuration. */
  configuration: Record<string, unknown>;
}

export interface SpoutPage extends CommonFields {
  componentType: 'spout';
  spoutSummary: (WindowLabel & SpoutFigures)[];
  outputStats: ({ stream: string } & SpoutFigures)[];
  executorStats: (ExecutorPlace & SpoutFigures)[];
}

export interface BoltPage extends CommonFields {
  componentType: 'bolt';
  boltStats: (WindowLabel & BoltFigures)[];
  inputStats: ({ component: string; stream: string } & InputFigures)[];
  outputStats: { stream: string; emitted: number; transferred: number }[];
  executorStats: (ExecutorPlace & BoltFigures)[];
}

export type ComponentPage = SpoutPage | BoltPage;

function placeOf({ report, worker, uptimeMs }: ExecutorRecord): ExecutorPlace {
  return { id: executorId(report.tasks), ...uptimeOf(uptimeMs), host: worker.host, port: worker.port };
}

function errorRows(state: StormState, id: string): ErrorRow[] {
  return state.errors
    .filter((error) => error.component === id)
    .map((error) => ({
      errorTime: Math.floor(error.timeMs / 1000),
      errorHost: error.host,
      errorPort: error.port,
      errorLapsedSecs: Math.floor((state.timeMs - error.timeMs) / 1000),
      error: errorText(error),
      timeMs: error.timeMs,
      location: error.location,
      tuple: error.tuple,
    }))
    .reverse();
}

export function buildComponentPage(
  state: StormState,
  component: GraphComponent,
  executors: ExecutorRecord[],
  scope: Scope,
): ComponentPage {
  const common: CommonFields = {
    id: component.id,
    name: state.graph.name,
    topologyId: state.cluster.topologyId,
    topologyStatus: state.cluster.status,
    ...sizeOf(component),
    window: scope.window,
    componentErrors: errorRows(state, component.id),
    configuration: state.componentConfig.get(component.id) ?? {},
  };
  const outputStats = [...groupBy(outputsOf(executors, scope), (output) => output.stream)].map(
    ([stream, outputs]) => ({ stream, ...outputFigures(outputs) }),
  );
  if (component.kind === 'spout') {
    return {
      ...common,
      componentType: 'spout',
      spoutSummary: perWindow((window) => spoutFigures(executors, { ...scope, window })),
      outputStats,
      executorStats: executors.map((executor) => ({
        ...placeOf(executor),
        ...spoutFigures([executor], scope),
      })),
    };
  }
  const bySource = groupBy(inputsOf(executors, scope.window), (input) =>
    JSON.stringify([input.component, input.stream]),
  );
  return {
    ...common,
    componentType: 'bolt',
    boltStats: perWindow((window) => boltFigures(executors, { ...scope, window })),
    inputStats: [...bySource.values()].map((inputs) => ({
      component: inputs[0].component,
      stream: inputs[0].stream,
      ...inputFigures(inputs),
    })),
    outputStats: outputStats.map(({ stream, emitted, transferred }) => ({ stream, emitted, transferred })),
    executorStats: executors.map((executor) => ({ ...placeOf(executor), ...boltFigures([executor], scope) })),
  };
}
