import { running } from '../../kernel/actor';
import type { Actor } from '../../kernel/actor';
import type { DebugListener, Incident, ReadAtProbe } from '../../kernel/debugging';
import { lineOf } from '../../kernel/inspect/line';
import { copyOf } from '../../kernel/inspect/look';
import { variablesOf } from '../../kernel/inspect/places';
import type { NamedValues, Shown } from '../../kernel/inspect/shown';
import { cut } from '../../kernel/strings';
import type { Tuple } from '../../storm/api/tuple';
import type { Message } from '../../storm/worker/message';
import { taskFields } from '../../storm/worker/observers/memory';
import type { PendingRoot } from '../../storm/worker/pending-root';
import { Task } from '../../storm/worker/task';
import type { Probe } from '../compiler/probes';
import type { EventLoop } from '../simulated/event-loop';
import { Ancestry } from './ancestry';
import type { Breakpoints } from './breakpoints';
import type { Emit, TupleListener } from './following';
import type { CallId, CallRecord, Deed, Pause } from './protocol';
import { isRepeated, isRepetition, isSameCall, runningCall } from './running-call';
import { StateBefore } from './state-changes';
import { addTo } from './values';
import { Visits } from './visits';

const MOST_DEEDS = 200;
const COPIED_ENTRIES = 5000;
const LONGEST_TEXT = 300;

function stateOf(task: Task): NamedValues {
  const fields = taskFields(task).map(([name, value]): NamedValues[number] => [`this.${name}`, value]);
  return [...fields, ...variablesOf(task.process)];
}

/** What is known so far of the call that is being recorded. */
interface Recording {
  pause: Pause & { call: CallId };
  visits: Visits;
  facts: Pick<CallRecord, 'ancestry' | 'input' | 'messageId' | 'deeds'>;
  /** Set once the call has begun. */
  actor: Actor | null;
  wasServing: boolean;
  before: { shown: Shown; state: StateBefore } | null;
}

/** Listens to a replay. It follows every tuple from the start, and records one call at a time when it is told to. */
export class CallRecorder implements TupleListener, DebugListener {
  armed = new Uint8Array();
  loop!: EventLoop;
  private readonly ancestry = new Ancestry();
  private incidents = 0;
  private recording: Recording | null = null;

  constructor(private readonly probes: Probe[]) {}

  /** Whether the call has begun, and is awaiting something. */
  get isAwaiting(): boolean {
    const { actor, pause } = this.recording!;
    if (actor?.soleCall) return !actor.soleCall.ended;
    const awaited = actor instanceof Task ? actor.loop?.awaited : null;
    return awaited?.actor === actor && awaited.sinceMs === pause.call.beganMs;
  }

  /** Whether the worker of the call has ended. */
  get isCutShort(): boolean {
    return this.recording!.actor?.process.reporter.muted ?? false;
  }

  begin(pause: Recording['pause'], breakpoints: Breakpoints): void {
    this.armed = new Uint8Array(this.probes.length).fill(1);
    const shownAs = (self: unknown): unknown => {
      const { actor } = running;
      return actor instanceof Task && actor.own === self ? Object.fromEntries(taskFields(actor)) : self;
    };
    this.recording = {
      pause,
      visits: new Visits(this.probes, breakpoints, shownAs),
      facts: { ancestry: [], input: null, messageId: null, deeds: { items: [], count: 0 } },
      actor: null,
      wasServing: false,
      before: null,
    };
  }

  drop(): void {
    this.recording = null;
    this.armed = new Uint8Array();
  }

  end(): CallRecord {
    const { visits, facts, actor, before, pause, wasServing } = this.recording!;
    // An executor that is shutting down gives up the call that it was waiting for.
    const isGivenUp =
      this.loop.events > pause.moment.events && actor instanceof Task && !actor.loop?.serving && wasServing;
    const endedMs = this.isAwaiting || isGivenUp ? null : this.loop.nowMs;
    this.drop();
    const state = actor instanceof Task &&
      before && {
        before: before.shown,
        after: copyOf(taskFields(actor), COPIED_ENTRIES),
        changes: before.state.changesTo(stateOf(actor)),
        isWhole: before.state.isWhole,
      };
    const visitOfPause =
      visits.ofPause ??
      Math.max(
        visits.excerpt.items.findIndex(({ isHit }) => isHit),
        0,
      );
    return {
      ...facts,
      visits: visits.excerpt,
      hits: visits.hits,
      visitOfPause,
      state: state || null,
      endedMs,
    };
  }

  reached(probe: number, read: ReadAtProbe): void {
    const recording = this.inCall();
    if (!recording) return;
    const { reason, location, moment } = recording.pause;
    recording.visits.reached(
      probe,
      read,
      reason === 'breakpoint' && moment.events === this.loop.events ? location : null,
    );
  }

  happened(incident: Incident): void {
    if (isRepeated(incident)) return;
    this.incidents++;
    const recording = this.inCall();
    if (!recording) return;
    const { pause, visits } = recording;
    if (incident.kind === 'log')
      this.did(() => ({ kind: 'log', text: incident.message ?? cut(incident.text, LONGEST_TEXT) }));
    if (incident.kind === 'exception') this.did(() => ({ kind: 'exception', message: incident.message }));
    if (incident.kind === 'write') {
      const { store, pairs, adds } = incident;
      for (const [key, value] of pairs)
        this.did(() => ({ kind: 'write', store, key: lineOf(key), value: lineOf(value), adds }));
    }
    const isPause = pause.incident === this.incidents && pause.moment.events === this.loop.events;
    if (isPause && pause.location) visits.pausedFor(incident, pause.location);
  }

  emitting({ route, values, targets, isAnchored }: Emit): void {
    const recording = this.inCall();
    if (!recording) return;
    const { pause, visits } = recording;
    if (pause.emitted && pause.moment.events === this.loop.events && pause.emitted === lineOf(values))
      visits.pausedForEmit();
    const stream = route.stream.streamId;
    this.did(() => ({ kind: 'emit', values: lineOf(values), stream, toTasks: targets, isAnchored }));
  }

  sent(tuple: Tuple, emit: Emit | null): void {
    this.ancestry.add(tuple, emit, this.loop.nowMs);
  }

  crossed(original: Message, copy: Message): void {
    this.ancestry.crossed(original, copy);
  }

  marked(deed: 'started' | 'finished' | 'acked' | 'failed', tuple: Tuple): void {
    const recording = deed === 'finished' ? null : this.inCall();
    if (!recording) return;
    const { stream, values } = tuple;
    if (deed === 'started') {
      const fields = copyOf(
        stream.fields.map((name, place) => [name, values[place]]),
        COPIED_ENTRIES,
      );
      Object.assign(recording.facts, {
        ancestry: this.ancestry.of(tuple),
        input: { stream: stream.streamId, fields },
      });
    } else {
      const isInput = (recording.actor as Task).input.value === tuple;
      this.did(() => ({ kind: deed === 'acked' ? 'ack' : 'fail', values: lineOf(values), isInput }));
    }
  }

  ended({ messageId }: PendingRoot): void {
    const recording = this.inCall();
    if (recording) recording.facts.messageId = lineOf(messageId);
  }

  private did(deed: () => Deed): void {
    addTo(this.recording!.facts.deeds, MOST_DEEDS, deed);
  }

  /** The recording, if the running code belongs to its call. The first sign of that call comes before it can change anything. */
  private inCall(): Recording | null {
    const { recording } = this;
    if (!recording || isRepetition() || !isSameCall(recording.pause.call, runningCall())) return null;
    if (recording.actor) return recording;
    const actor = (recording.actor = running.actor);
    recording.wasServing = actor instanceof Task && Boolean(actor.loop?.serving);
    if (actor instanceof Task)
      recording.before = {
        shown: copyOf(taskFields(actor), COPIED_ENTRIES),
        state: new StateBefore(stateOf(actor)),
      };
    return recording;
  }
}
