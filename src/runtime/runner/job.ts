/** All that crosses between the runner and a thread that runs its jobs. What comes back is read through a schema. */
import * as v from 'valibot';
import { isMessage } from '../../kernel/language';
import type { Message } from '../../kernel/message';
import type { Files, Problem } from '../../kernel/source';
import { ProgramError } from '../../kernel/source';
import type { CompiledFiles } from '../program/modules';
import type { SimulationSetup } from '../simulated/simulation';

const LONGEST_TEXT = 2000;

export const Amount = v.pipe(v.number(), v.finite(), v.minValue(0));

export const SentText = v.union([
  v.pipe(
    v.string(),
    v.transform((text) => text.slice(0, LONGEST_TEXT)),
  ),
  v.custom<Message>(isMessage),
]);

export const SentLocation = v.nullable(v.object({ file: v.string(), line: Amount }));

export const SentProblem = v.object({ message: SentText, location: SentLocation });

/** What decides a run, besides its files. */
export type Course = Omit<
  SimulationSetup,
  'files' | 'log' | 'onRefused' | 'threadStatus' | 'watchers' | 'waitWatcher' | 'importWatcher'
>;

/** One simulated run of a program. */
export interface Job extends Course {
  /** It ends then, unless its recorder has seen enough sooner. */
  seconds: number;
  /** It is given up after this many events, which, unlike a limit in real time, is the same on every machine. */
  mostEvents: number;
  /** Another form of the same program to run instead, such as an answer with a lesson's hidden files. */
  variant?: Files;
  /** Whether to refuse it if one of its `params` would have no effect. */
  strictParams?: boolean;
}

/** What to record: one of the recorders that the thread serves, and the shape of what it hands back. */
export interface Recording<Record> {
  recorder: string;
  options: unknown;
  schema: v.GenericSchema<unknown, Record>;
}

export interface Ran<Record> {
  /** `recorder`: it had seen enough. `events`: it was given up at `mostEvents`. */
  ending: 'time' | 'recorder' | 'events';
  timeMs: number;
  events: number;
  record: Record;
}

/**
 * `refused`: the program does not compile, is refused at the submit, or passes one of Teacup's limits.
 * `died`: it never returned from a call, or it ran out of real memory.
 */
export interface NotRun {
  ending: 'refused' | 'died';
  problem: Problem;
}

export type JobResult<Record> = Ran<Record> | NotRun;

export function resultSchema<Record>(
  record: v.GenericSchema<unknown, Record>,
): v.GenericSchema<unknown, JobResult<Record>> {
  return v.variant('ending', [
    v.object({ ending: v.literal('refused'), problem: SentProblem }),
    v.object({
      ending: v.picklist(['time', 'recorder', 'events']),
      timeMs: Amount,
      events: Amount,
      record,
    }),
  ]) as v.GenericSchema<unknown, JobResult<Record>>;
}

export interface Answer {
  result: JobResult<unknown>;
  /** The job may have left a mark on its thread, so no other must run there. */
  spoilt: boolean;
}

/** A thread's side. It only ever sees one program. */
export interface JobServer {
  compile(files: Files): Promise<CompiledFiles | NotRun>;
  load(files: CompiledFiles): Promise<void>;
  run(job: Job, recorder: string, options: unknown): Promise<Answer>;
}

/** A thread, as the runner holds it. Once it has ended, its calls reject. */
export interface Lane {
  server: JobServer;
  close(): void;
}

/** A lane's call rejects with this when the job itself is surely to blame, as for an endless loop. */
export class JobAtFault extends ProgramError {}
