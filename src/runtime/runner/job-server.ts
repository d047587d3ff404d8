/** The side of the runner that has the learner's code. It records what happens, and judges nothing. */
import { dequal } from 'dequal';
import { sentences } from '../../kernel/message';
import { problemOf, ProgramError } from '../../kernel/source';
import type { Files } from '../../kernel/source';
import { LogBuffer } from '../../kernel/reporter';
import { compile } from '../compile';
import type { CompiledFiles } from '../program/modules';
import { Simulation } from '../simulated/simulation';
import type { SimulationSetup } from '../simulated/simulation';
import { macrotask } from '../thread/macrotask';
import type { Job, JobServer, Ran } from './job';
import { SharedObjects } from './shared-objects';

/** It hands back the thread this often. One that stays silent is taken for stuck. */
const SLICE_MS = 100;

/** Watches one run. Apart from `begin`, it must only look. */
export interface Recorder<Record = unknown> {
  watchers?: SimulationSetup['watchers'];
  waitWatcher?: SimulationSetup['waitWatcher'];
  importWatcher?: SimulationSetup['importWatcher'];
  /** The cluster would not take one of the job's actions. */
  refused?: SimulationSetup['onRefused'];
  /** Where the program's lines go. By default they are dropped. */
  log?: LogBuffer;
  /** When it first wants to look. The default is 0. */
  firstLookMs?: number;
  /** The program has been submitted, and no event has happened yet. */
  begin?(simulation: Simulation): void;
  /** Called once a second of run time. Returns true if it has seen enough. */
  look?(simulation: Simulation): boolean;
  /** Plain data. */
  finish(simulation: Simulation): Record;
}

/** Each makes a recorder for one job, from that job's options. */
export type Recorders = Record<string, (options: never) => Recorder>;

async function runJob(
  files: CompiledFiles,
  { seconds, mostEvents, strictParams, ...course }: Job,
  recorder: Recorder,
  threadStatus: Int32Array | undefined,
): Promise<Ran<unknown>> {
  const { watchers, waitWatcher, importWatcher, log = new LogBuffer(1), firstLookMs = 0 } = recorder;
  const onRefused: SimulationSetup['onRefused'] = (refusal, timed) => recorder.refused?.(refusal, timed);
  const simulation = new Simulation({
    ...course,
    files,
    log,
    threadStatus,
    watchers,
    waitWatcher,
    importWatcher,
    onRefused,
  });
  const { world, unusedParams } = simulation.coordinator;
  if (strictParams && unusedParams.length > 0) throw new ProgramError(sentences(...unusedParams));
  const endWith = (ending: Ran<unknown>['ending']): Ran<unknown> => ({
    ending,
    ...simulation.moment,
    record: recorder.finish(simulation),
  });
  recorder.begin?.(simulation);
  let realMs = performance.now() + SLICE_MS;
  for (let lookMs = firstLookMs; ;) {
    const timeMs = Math.min(lookMs, seconds * 1000);
    const arrived = simulation.advance({ timeMs, events: mostEvents, realMs });
    if (world.pastLimit) throw new ProgramError(world.pastLimit.message, world.pastLimit.location);
    if (!arrived && simulation.moment.events >= mostEvents) return endWith('events');
    if (arrived && timeMs === lookMs && recorder.look?.(simulation)) return endWith('recorder');
    if (arrived && timeMs === seconds * 1000) return endWith('time');
    if (arrived) lookMs += 1000;
    if (performance.now() < realMs) continue;
    await macrotask();
    realMs = performance.now() + SLICE_MS;
  }
}

export function jobServer(recorders: Recorders, threadStatus?: Int32Array): JobServer {
  let files: CompiledFiles;
  /** Jobs in a row often have the same variant, with other seeds. */
  let latest: { variant: Files; compiled: CompiledFiles } | undefined;
  let shared: SharedObjects | undefined;
  return {
    async compile(sources) {
      try {
        return compile(sources);
      } catch (error) {
        return { ending: 'refused', problem: problemOf(error) };
      }
    },
    load: async (compiled) => void (files = compiled),
    async run({ variant, ...job }, recorder, options) {
      shared ??= new SharedObjects();
      try {
        if (variant && !dequal(variant, latest?.variant)) latest = { variant, compiled: compile(variant) };
        const program = variant && latest ? latest.compiled : files;
        const result = await runJob(program, job, recorders[recorder](options as never), threadStatus);
        return { result, spoilt: shared.haveChanged() };
      } catch (error) {
        // Any other exception came out of the middle of an event.
        const spoilt = !(error instanceof ProgramError) || shared.haveChanged();
        return { result: { ending: 'refused', problem: problemOf(error) }, spoilt };
      }
    },
  };
}
