import type { Host } from '../kernel/host';
import type { Arrivals } from './arrivals';
import type { WorldPort, WorldReply, WorldRequest } from './port';

type Listener = (reply: WorldReply) => void;

interface Server {
  serve(request: WorldRequest, reply: Listener): void;
  topic(name: string): { arrivals: Arrivals };
}

function ignore(): void {}

/** The port of a process on the world's own thread. */
export class LocalPort implements WorldPort {
  /** A call knows its listener only by its place here. */
  private readonly listeners: Listener[] = [];
  private readonly freePlaces: number[] = [];
  private lastTopic: { name: string; arrivals: Arrivals } | null = null;

  constructor(
    private readonly world: Server,
    private readonly host: Host,
  ) {}

  request(request: WorldRequest, onReply?: Listener): void {
    this.world.serve(request, onReply ? this.answerer(this.keep(onReply)) : ignore);
  }

  arrivals(name: string): Arrivals {
    if (this.lastTopic?.name !== name) this.lastTopic = { name, arrivals: this.world.topic(name).arrivals };
    return this.lastTopic.arrivals;
  }

  /** From now on, its calls no longer keep its process in memory. */
  close(): void {
    this.listeners.fill(ignore);
  }

  private keep(listener: Listener): number {
    const place = this.freePlaces.pop() ?? this.listeners.length;
    this.listeners[place] = listener;
    return place;
  }

  /** It must be called only once, since the place then goes to another call. */
  private answerer(place: number): Listener {
    return (reply) => {
      const listener = this.listeners[place];
      if (listener === ignore) return;
      this.listeners[place] = ignore;
      this.freePlaces.push(place);
      this.host.at(this.host.nowMs, listener, reply);
    };
  }
}
