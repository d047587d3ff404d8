import type { Actor } from '../kernel/actor';
import { msg, quotedNames } from '../kernel/message';
import { ProgramError } from '../kernel/source';
import type { Problem } from '../kernel/source';
import { ActionRefused } from './action';
import type { StoreAction } from './action';
import { Database } from './database';
import { DrpcServer } from './drpc-server';
import type { Announcement, StoreKey, StoreRequest, WorldReply, WorldRequest } from './port';
import type { Store } from './store';
import { bytesWrittenBy, StoreRoom } from './store-room';
import { Topic } from './topic';
import { TopicLog } from './topic-log';
import { Znodes } from './znodes';

/** What lies outside the cluster and survives whatever happens to it: topics, stores and the DRPC server. */
export class World {
  readonly topics = new Map<string, TopicLog>();
  readonly stores = new Map<string, Database>();
  readonly drpc: DrpcServer;
  readonly znodes = new Znodes();
  onAnnouncement: ((announcement: Announcement) => void) | null = null;
  /** Hears each request. On the simulated clock, the code that makes it is still running. */
  onRequest: ((request: WorldRequest) => void) | null = null;
  /** Hears each write as it takes effect. */
  onWrite: ((store: string, key: StoreKey) => void) | null = null;

  /** Set once a store has refused a call for one of Teacup's limits. From then on the run is not what it would be on Storm. */
  pastLimit: Problem | null = null;
  /** Doubts about the program's data, which do not stop it. */
  readonly warnings: Problem[] = [];
  private readonly storeList: Database[] = [];
  private readonly room = new StoreRoom();

  /** `owner` is the top level of the first evaluation. */
  constructor(
    readonly owner: Actor,
    private readonly seed: number,
  ) {
    this.drpc = new DrpcServer(owner.process.host);
  }

  create(made: Topic | Store): void {
    if (made instanceof Topic) this.createTopic(made);
    else this.createStore(made);
  }

  private createTopic(topic: Topic): void {
    if (this.topics.has(topic.name))
      throw new ProgramError(msg("There is already a topic named ''{name}''.", { name: topic.name }));
    this.topics.set(topic.name, new TopicLog(topic, this.owner, this.storeList, this.topics));
  }

  warn(doubt: Problem): void {
    this.warnings.push(doubt);
  }

  private createStore(store: Store): void {
    const place = this.storeList.length;
    const onWrite = (key: StoreKey): void => {
      for (const log of this.topics.values()) log.score.wrote(key, place);
      this.onWrite?.(store.name, key);
    };
    const database = new Database(store, this.owner, this.seed, this.room, onWrite);
    this.stores.set(store.name, database);
    this.storeList.push(database);
  }

  /** Throws `ActionRefused`, naming those that do exist. */
  topic(name: string): TopicLog {
    const topic = this.topics.get(name);
    if (topic) return topic;
    throw new ActionRefused(
      msg("There is no topic ''{name}''. The topics are: {known}.", {
        name,
        known: quotedNames(this.topics.keys()),
      }),
    );
  }

  /** Throws `ActionRefused`, naming those that do exist. */
  store(name: string): Database {
    const store = this.stores.get(name);
    if (store) return store;
    throw new ActionRefused(
      msg("There is no store ''{name}''. The stores are: {known}.", {
        name,
        known: quotedNames(this.stores.keys()),
      }),
    );
  }

  /** Throws `ActionRefused`. */
  actOnStore(action: StoreAction): void {
    if (action.kind === 'latency') this.store(action.store).latencyMs = action.latencyMs;
    else if (action.kind === 'errors') this.store(action.store).errorRate = action.share;
    else this.store(action.target.name).setUp(action.kind === 'start');
  }

  serve(request: WorldRequest, reply: (reply: WorldReply) => void): void {
    this.onRequest?.(request);
    if (request.kind === 'announce') {
      this.onAnnouncement?.(request.announcement);
    } else if (request.kind === 'zookeeper') {
      this.znodes.call(request, reply);
    } else if (request.kind === 'join') {
      reply({ value: [...this.topic(request.topic).offsetsOf(request.group)] });
    } else if (request.kind === 'commit') {
      const log = this.topic(request.topic);
      for (const [partition, offset] of request.offsets) log.commit(request.group, partition, offset);
    } else if (request.kind === 'drpc') {
      this.drpc.serve(request.call, reply);
    } else {
      this.callStore(request, reply);
    }
  }

  private callStore(request: StoreRequest, reply: (reply: WorldReply) => void): void {
    const database = this.store(request.store);
    const bytes = bytesWrittenBy(request);
    const error = this.room.reserve(database.name, bytes);
    if (error) {
      this.pastLimit ??= { message: error, location: database.location };
      return reply({ error });
    }
    database.call(request, bytes, reply);
  }
}
