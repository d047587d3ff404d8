/** What a worker's program keeps in memory: to be looked at while it runs, and to be missed when it ends. */
import type { Process } from '../../../kernel/actor';
import { fieldsOf, holderOf, inheritedFields, isEngines } from '../../../kernel/inspect/holder';
import { lineOf } from '../../../kernel/inspect/line';
import { answer, variablesOf } from '../../../kernel/inspect/places';
import type { Places } from '../../../kernel/inspect/places';
import { plainFields } from '../../../kernel/inspect/plain';
import type { NamedValues } from '../../../kernel/inspect/shown';
import type { StateReply, StateRequest } from '../../../kernel/inspect/state-request';
import { behindProxy } from '../../../kernel/proxies';
import { cut } from '../../../kernel/strings';
import type { FieldSummary, Holdings, TaskState } from '../../feed';
import { isSystemId } from '../../graph';
import type { Task } from '../task';

const MOST_SUMMARIES = 20;
const LINE_CHARACTERS = 100;

/** The learner's own object, which a basic or a windowed bolt's executor only wraps. A built-in's fields are the engine's. */
function ownFields({ own }: Task): NamedValues {
  if (isEngines(own)) return [];
  return fieldsOf(own as object).filter(([name]) => name !== 'collector' && name !== 'context');
}

/** All that is shown of a task's state. It has none until its instance is made. */
export function taskFields(task: Task): NamedValues {
  return task.own ? [...ownFields(task), ...inheritedFields(task.own)] : [];
}

function summaries(values: NamedValues): FieldSummary[] {
  return values.flatMap(([name, value]) => {
    const holder = holderOf(value);
    if (isEngines(value) || (!holder && typeof behindProxy(value) === 'function')) return [];
    return { name, line: cut(lineOf(value, holder), LINE_CHARACTERS), size: holder?.size ?? null };
  });
}

export class Memory {
  /** As each task was after `open` or `prepare`, and the top level after its evaluation. A new worker will get those again. */
  private readonly beginnings = new Map<Task | null, FieldSummary[]>();
  private untold: Holdings[] = [];

  constructor(
    private readonly process: Process,
    private readonly launch: number,
    private readonly allTasks: () => readonly Task[],
  ) {}

  /** Null stands for the top level. */
  began(task: Task | null): void {
    if (task && isSystemId(task.component as string)) return;
    const fields = this.summariesOf(task);
    this.beginnings.set(task, fields);
    this.untold.push(this.holdings(task, fields));
  }

  drainBeginnings(): Holdings[] {
    return this.untold.splice(0);
  }

  /** The fields that hold something other than what they began with. */
  gained(): Holdings[] {
    return [...this.beginnings].flatMap(([task, before]) => {
      const known = new Set(before.map((field) => JSON.stringify(field)));
      const fields = this.summariesOf(task).filter(
        (field) => field.size !== 0 && !known.has(JSON.stringify(field)),
      );
      return fields.length > 0 ? this.holdings(task, fields) : [];
    });
  }

  answer(request: StateRequest): StateReply {
    const places: Places = new Map();
    places.set(`launch:${this.launch}`, () => variablesOf(this.process));
    for (const task of this.tasks()) places.set(`task:${task.id}`, () => taskFields(task));
    return answer(places, request);
  }

  /** Every task's fields, whole. */
  state(): TaskState[] {
    return this.tasks().map((task) => ({
      component: task.component as string,
      task: task.id,
      fields: plainFields(ownFields(task), task.own as object),
    }));
  }

  /** Those of the program's own components that have been made. */
  private tasks(): Task[] {
    return this.allTasks().filter(({ own, component }) => own !== null && !isSystemId(component as string));
  }

  private summariesOf(task: Task | null): FieldSummary[] {
    return summaries(task ? ownFields(task) : variablesOf(this.process));
  }

  private holdings(task: Task | null, fields: FieldSummary[]): Holdings {
    return {
      component: task?.component ?? null,
      task: task?.id ?? null,
      fields: fields.slice(0, MOST_SUMMARIES),
    };
  }
}
