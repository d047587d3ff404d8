import type { Conditions } from '../../../lab/sweep/sweep';
import type { Params } from '../../../world/param-values';
import type { WorkbenchState } from '../../workbench/workbench-state.svelte';

/** Makes one of the lab's runs the run on the screen. Its values stay, as controls under the editor. */
export function openRun(
  bench: WorkbenchState,
  conditions: Omit<Conditions, 'seconds'>,
  varied: Params,
): void {
  const { seed, actions, params } = conditions;
  bench.program.changeSetup({ seed, actions, params: { ...params, ...varied }, moment: undefined });
  void bench.startSimulated();
}
