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
  readonly run: RunState;
  readonly graph: StormGraph;
  readonly statistics: StatisticsFrame;
  /** False before Run, when the figures are only zeros. */
  readonly hasRun: boolean;
  readonly hasAckers: boolean;
  readonly previous: StatisticsFrame | null;
  /** The previous run, if it is wanted in the charts. */
  readonly charted: StatisticsFrame | null;
  /** The previous run, if its tables are wanted and cover the same window and streams. */
  readonly comparable: StatisticsFrame | null;
  readonly markers: Marker[];

  constructor(run: RunState, codeGraph: () => StormGraph) {
    this.run = run;
    this.graph = $derived(run.frame?.storm?.graph ?? codeGraph());
    this.statistics = $derived(
      run.frame?.storm?.statistics ?? statisticsBeforeRun(this.graph, run.request.storm.statistics),
    );
    this.hasRun = $derived(Boolean(run.frame?.storm));
    this.hasAckers = $derived(this.graph.components.some(({ kind }) => kind === 'acker'));
    this.previous = $derived(run.previousFrame?.storm?.statistics ?? null);
    this.charted = $derived(this.compare.value === 'on' ? this.previous : null);
    this.comparable = $derived.by(() => {
      const [now, before] = [this.statistics.request, this.previous?.request];
      const alike = now.window === before?.window && now.sys === before.sys;
      return alike ? this.charted : null;
    });
    this.markers = $derived(
      [...this.actionMarkers(), ...this.restartMarkers()].sort((a, b) => a.timeMs - b.timeMs),
    );
  }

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
