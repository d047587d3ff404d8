import { msg, quotedNames } from '../../kernel/message';
import { ProgramError } from '../../kernel/source';
import { preview } from '../../kernel/text';
import type { DeclaredInput } from '../api/topology-builder';
import type { AckerMessageKind } from '../feed';
import { DEFAULT_STREAM } from '../graph';
import { makeGrouper } from '../groupings/make-grouper';
import type { GrouperHome } from '../groupings/make-grouper';
import { tasksOf } from '../plan/plan';
import type { ComponentPlan, Plan } from '../plan/plan';
import { Route } from './route';
import { ACK_STREAM_IDS } from './streams';
import type { Streams } from './streams';
import type { WorkerProgram } from './worker-program';

/** One executor's output streams: those that its component declares, and those of acking. */
export class Routes {
  readonly declared = new Map<string, Route>();
  readonly ofAcking: Record<AckerMessageKind, Route>;

  constructor(
    private readonly streams: Streams,
    private readonly component: ComponentPlan,
  ) {
    const route = (kind: AckerMessageKind): Route =>
      new Route(streams.of(component.id, ACK_STREAM_IDS[kind]), []);
    this.ofAcking = { init: route('init'), ack: route('ack'), fail: route('fail'), reset: route('reset') };
  }

  /** Makes each subscriber's grouping, which may run the program's code. */
  connect(plan: Plan, program: WorkerProgram, home: GrouperHome): void {
    const from = this.component.id;
    for (const { id, subscribers } of this.component.streams) {
      const stream = this.streams.of(from, id);
      const subscriptions = subscribers.map((edge) => {
        const { tasks } = plan.components.find((other) => other.id === edge.to) as ComponentPlan;
        const input = program.component(edge.to).inputs.find((one) => one.from === from && one.stream === id);
        return {
          edge,
          tasks,
          grouper: makeGrouper(input as DeclaredInput, stream, tasksOf(tasks), home),
          sent: 0,
        };
      });
      this.declared.set(id, new Route(stream, subscriptions));
    }
  }

  of(stream: string): Route {
    return this.declared.get(stream) ?? this.refuse(stream);
  }

  /** The two common kinds are named, since looking up by a varying key is slow. */
  acking(kind: AckerMessageKind): Route {
    const { ofAcking } = this;
    return kind === 'ack' ? ofAcking.ack : kind === 'init' ? ofAcking.init : ofAcking[kind];
  }

  refreshLoad(): void {
    for (const { subscriptions } of this.declared.values())
      for (const { grouper } of subscriptions) grouper.refreshLoad?.();
  }

  private refuse(stream: string): never {
    const code =
      stream === DEFAULT_STREAM
        ? "declarer.declare(['…'])"
        : `declarer.declareStream(${preview(stream)}, ['…'])`;
    throw new ProgramError(
      msg(
        "Unknown stream ID: {stream}. ''{component}'' declares {known}. Add {code} to its declareOutputFields.",
        {
          stream,
          component: this.component.id,
          known: quotedNames(this.declared.keys()),
          code,
        },
      ),
    );
  }
}
