/**
 * Storm's DRPC server. It queues each request under its function until a spout fetches it, and keeps the client waiting
 * until some bolt returns a result for that request's id. It knows nothing of tuples, and sends nothing twice.
 */
import { EventQueue } from '../kernel/event-queue';
import { after, CALL_MS } from '../kernel/host';
import type { Host, Timer } from '../kernel/host';
import { LIMITS } from '../kernel/limits';
import { msg, quotedNames } from '../kernel/message';
import type { Text } from '../kernel/message';
import { preview } from '../kernel/text';
import { ActionRefused } from './action';
import { DrpcHistory } from './drpc-history';
import { DRPC_ERRORS } from './drpc-requests';
import type { DrpcAnswer, DrpcCall, DrpcRequest, DrpcState, DrpcView, Fetched } from './drpc-requests';
import type { WorldReply } from './port';

type Reply = (reply: WorldReply) => void;

function storyOf({ function: name, args }: DrpcRequest, answer: DrpcAnswer): Text {
  const call = `${name}(${preview(args)})`;
  return 'result' in answer
    ? msg('The DRPC server answers {call} with {result}.', { call, result: preview(answer.result) })
    : msg('The DRPC server ends {call} with the error “{error}”.', {
        call,
        error: DRPC_ERRORS[answer.error],
      });
}

export class DrpcServer {
  /** Those that the program has a spout for. */
  readonly functions = new Set<string>();
  readonly spoutTasks = new Set<number>();
  /** The requests that have not ended, oldest first. */
  readonly open = new Map<number, DrpcRequest>();
  narrator: ((sentence: Text) => void) | null = null;
  timeoutMs = Infinity;
  private readonly history = new DrpcHistory();
  private readonly clients = new Map<number, Reply>();
  private readonly queues = new Map<string, EventQueue<number>>();
  private readonly watchers = new Map<string, Reply[]>();
  private nextSweep: Timer | null = null;
  private isClosed = false;
  private lastId = 0;
  private openCharacters = 0;

  constructor(private readonly host: Host) {}

  /** The top level may have sent requests before the timeout was known. */
  start(timeoutMs: number): void {
    this.timeoutMs = timeoutMs;
    this.planSweep();
  }

  /** Throws `ActionRefused`. */
  sendByHand(name: string, args: string): void {
    if (!this.functions.has(name))
      throw new ActionRefused(
        msg("There is no DRPC function ''{name}''. The functions are: {known}.", {
          name,
          known: quotedNames(this.functions),
        }),
      );
    const refusal = this.whyNotTaken(args);
    if (refusal) throw new ActionRefused(refusal, 'untimely');
    this.accept(name, args, null);
    this.narrator?.(msg('The DRPC server is asked for {call}.', { call: `${name}(${preview(args)})` }));
  }

  serve(call: DrpcCall, reply: Reply): void {
    switch (call.method) {
      case 'execute': {
        const error = this.whyNotTaken(call.args);
        return error ? reply({ error }) : this.accept(call.function, call.args, reply);
      }
      case 'watch':
        if (this.queues.has(call.function)) return reply({ value: null });
        return void this.watchers.set(call.function, [...(this.watchers.get(call.function) ?? []), reply]);
      case 'fetch':
        return reply({ value: this.fetch(call.function, call.task, call.most) });
      case 'result':
        this.end(call.id, call.result === null ? { error: 'INTERNAL_ERROR' } : { result: call.result });
        return reply({ value: null });
      case 'fail':
        return this.end(call.id, { error: 'FAILED_REQUEST' });
      case 'close':
        this.isClosed = true;
        this.queues.clear();
        return this.open.forEach(({ id }) => this.end(id, { error: 'SERVER_SHUTDOWN' }));
      case 'traced':
        return this.note(call.id, { tree: call.tree });
      case 'acked':
        return this.note(call.id, { ackedMs: this.host.nowMs });
    }
  }

  state(): DrpcState {
    const { functions, spoutTasks, timeoutMs, open } = this;
    return { functions, spoutTasks, timeoutMs, open };
  }

  /** With at most `count` of the program's requests, and as many sent by hand. Null if the program has nothing to do with DRPC. */
  view(count: number, longestText?: number): DrpcView | null {
    const { timeoutMs, isClosed, history } = this;
    if (this.functions.size === 0 && this.lastId === 0) return null;
    return {
      functions: [...this.functions],
      timeoutMs,
      isClosed,
      answered: history.answered,
      failed: history.failed,
      waiting: this.open.size,
      requests: history.latest(count, longestText),
    };
  }

  private whyNotTaken(args: string): Text | null {
    if (this.isClosed) return msg('The program has shut its LocalDRPC down, so it takes no more requests.');
    if (args.length > LIMITS.drpcArgsCharacters)
      return msg("A request's args may have at most {limit, number} characters.", {
        limit: LIMITS.drpcArgsCharacters,
      });
    if (this.open.size < LIMITS.drpcRequests && this.openCharacters < LIMITS.drpcCharacters) return null;
    return msg(
      'The DRPC server is full. It holds at most {requests, number} unanswered requests, with {characters, number} characters of args in all.',
      { requests: LIMITS.drpcRequests, characters: LIMITS.drpcCharacters },
    );
  }

  private accept(name: string, args: string, client: Reply | null): void {
    const id = ++this.lastId;
    const { nowMs } = this.host;
    const asked = { id, function: name, args, isCut: false, byHand: client === null, sentMs: nowMs };
    const request = {
      ...asked,
      fetched: null,
      tree: null,
      ackedMs: null,
      endedMs: null,
      result: null,
      error: null,
    };
    this.open.set(id, request);
    this.openCharacters += args.length;
    this.history.add(request);
    if (client) this.clients.set(id, client);
    const queue = this.queues.get(name) ?? new EventQueue<number>();
    this.queues.set(name, queue);
    queue.push(nowMs, id);
    this.planSweep();
    // An action is done with all else that shares its time. A moment later, a paused run can step through the request.
    if (client) this.wakeSpouts(name);
    else after(this.host, CALL_MS, () => this.wakeSpouts(name));
  }

  /** Storm's spout tasks poll, so any of them may be the first to look. Here they take turns. */
  private wakeSpouts(name: string): void {
    const watchers = this.watchers.get(name) ?? [];
    this.watchers.delete(name);
    for (const watcher of [...watchers.slice(1), ...watchers.slice(0, 1)]) watcher({ value: null });
  }

  private fetch(name: string, task: number, most: number): Fetched {
    this.spoutTasks.add(task);
    const queue = this.queues.get(name);
    const requests: Fetched['requests'] = [];
    while (queue?.size && requests.length < most) {
      const request = this.open.get(queue.pop());
      if (!request) continue;
      request.fetched = { task, atMs: this.host.nowMs };
      requests.push({ id: request.id, args: request.args, byHand: request.byHand });
    }
    if (queue?.size === 0) this.queues.delete(name);
    return { requests, hasMore: this.queues.has(name) };
  }

  private note(id: number, news: Partial<DrpcRequest>): void {
    // Workers report apart, so the spout's word of a tree may come after the answer.
    const request = this.open.get(id) ?? ('tree' in news ? this.history.find(id) : undefined);
    if (request) Object.assign(request, news);
  }

  /** Only the first word on a request counts. */
  private end(id: number, answer: DrpcAnswer): void {
    const request = this.open.get(id);
    if (!request) return;
    const client = this.clients.get(id);
    this.open.delete(id);
    this.clients.delete(id);
    this.openCharacters -= request.args.length;
    this.history.end(request, answer, this.host.nowMs);
    after(this.host, 0, () => {
      this.narrator?.(storyOf(request, answer));
      client?.({ value: answer });
    });
  }

  /** Storm looks for old requests twice in each timeout, so one waits for 1 to 1.5 times that. */
  private planSweep(): void {
    if (this.nextSweep || this.open.size === 0 || this.timeoutMs === Infinity) return;
    const periodMs = this.timeoutMs / 2;
    const atMs = (Math.floor(this.host.nowMs / periodMs) + 1) * periodMs;
    this.nextSweep = this.host.at(atMs, () => this.sweep(atMs - this.timeoutMs));
  }

  private sweep(sentByMs: number): void {
    for (const { id, sentMs } of this.open.values()) {
      if (sentMs > sentByMs) break;
      this.end(id, { error: 'SERVER_TIMEOUT' });
    }
    for (const [name, queue] of this.queues) {
      while (queue.firstTimeMs <= sentByMs) queue.pop();
      if (queue.size === 0) this.queues.delete(name);
    }
    this.nextSweep = null;
    this.planSweep();
  }
}
