import type { ComponentActivity } from '../../insight/statistics/activity';
import { statisticsBeforeRun } from '../../insight/statistics/before-run';
import type { StatisticsFrame } from '../../insight/statistics/statistics';
import { msg } from '../../kernel/message';
import type { StormGraph } from '../../storm/graph';
import { actionMarker, type Marker } from '../charts/chart';
import { Preference } from '../common/preference.svelte';
import type { RunState } from '../run/run-state.svelte';

/** What the Storm UI tab shows of a run: its latest statistics or, before Run, zeros for the code's graph. */
export class StormUiView {
  readonly compare = new Preference('compare', ['off', 'on']);
  readonly graph: StormGraph = $derived.by(() => this.graphOf());
  readonly statistics: StatisticsFrame = $derived.by(() => {
    const { frame, request } = this.run;
    return frame?.storm?.statistics ?? statisticsBeforeRun(this.graph, request.storm.statistics);
  });
  /** False before Run, when the figures are only zeros. */
  readonly hasRun = $derived.by(() => Boolean(this.run.frame?.storm));
  readonly hasAckers = $derived(this.graph.components.some(({ kind }) => kind === 'acker'));
  readonly previous = $derived.by(() => this.run.previousFrame?.storm?.statistics ?? null);
  /** The previous run, if it is wanted in the charts. */
  readonly charted = $derived(this.compare.value === 'on' ? this.previous : null);
  /** The previous run, if its tables are wanted and cover the same window and streams. */
  readonly comparable = $derived.by(() => {
    const [now, before] = [this.statistics.request, this.previous?.request];
    return now.window === before?.window && now.sys === before.sys ? this.charted : null;
  });
  readonly markers: Marker[] = $derived(
    [...this.actionMarkers(), ...this.restartMarkers()].sort((a, b) => a.timeMs - b.timeMs),
  );

  constructor(
    readonly run: RunState,
    private readonly graphOf: () => StormGraph,
  ) {}

  get nowMs(): number {
    return this.run.frame?.moment.timeMs ?? 0;
  }

  activityOf(id: string): ComponentActivity | undefined {
    return this.statistics.components.find((component) => component.id === id);
  }

  lacksIds(spout: string): boolean {
    return this.activityOf(spout)?.trees?.hasIds === false;
  }

  readonly open = (id: string): void => this.run.openComponent(id);

  private actionMarkers(): Marker[] {
    return (this.run.frame?.actions ?? []).filter(({ atMs }) => atMs <= this.nowMs).map(actionMarker);
  }

  private restartMarkers(): Marker[] {
    return this.statistics.restarts.map(({ timeMs, host, port }) => ({
      timeMs,
      label: msg('A worker was launched on {host}:{port}', { host, port }),
      kind: 'restart',
    }));
  }
}
