/** How a component brings others with it, as a stateful bolt brings the checkpoint spout. */
import type { IComponent, IRichBolt } from './components';
import { Config } from './config';
import { BoltDeclarer, TopologyBuilder } from './topology-builder';
import type { DeclaredComponent, StormTopology } from './topology-builder';

/** Teacup's own: a submitted topology, which a component's `extendTopology` may add to. */
export class TopologyEditor extends TopologyBuilder {
  /** @internal */
  constructor(
    topology: StormTopology,
    /** The topology's settings over the cluster's. Unlike a task's, they include those whose values are code. */
    readonly settings: Config,
  ) {
    super();
    for (const component of topology.components) this.components.set(component.id, component);
  }

  getSpoutIds(): string[] {
    return this.ofKind('spout').map(({ id }) => id);
  }

  getBoltIds(): string[] {
    return this.ofKind('bolt').map(({ id }) => id);
  }

  /** The components that a bolt subscribes to. */
  getSourceIds(boltId: string): string[] {
    return [...new Set(this.components.get(boltId)?.inputs.map(({ from }) => from))];
  }

  /** For subscribing a bolt to more streams. */
  getDeclarer(boltId: string): BoltDeclarer {
    return new BoltDeclarer(this.components.get(boltId) as DeclaredComponent);
  }

  /** Each task of each bolt will run what `wrap` gives. `settings` has the bolt's own over the topology's. */
  wrapBolts(wrap: (bolt: IRichBolt, settings: Config) => IRichBolt): void {
    for (const { wrappers, config } of this.ofKind('bolt')) {
      wrappers.push((bolt) => {
        const own = new Config(bolt.getComponentConfiguration?.() ?? {});
        return wrap(bolt, new Config([...this.settings, ...own, ...config]));
      });
    }
  }

  private ofKind(wanted: DeclaredComponent['kind']): DeclaredComponent[] {
    return [...this.components.values()].filter(({ kind }) => kind === wanted);
  }
}

/** Teacup's own: a component that adds what its kind needs to the topology. One component of each kind is asked. */
export interface Extender extends IComponent {
  extendTopology?(topology: TopologyEditor): void;
}

/** @internal Each process extends its own evaluation of the topology, once. */
export function extended(topology: StormTopology, extenders: Extender[], settings: Config): StormTopology {
  if (extenders.length === 0) return topology;
  const editor = new TopologyEditor(topology, settings);
  for (const hook of topology.workerHooks) editor.addWorkerHook(hook);
  for (const component of extenders) component.extendTopology?.(editor);
  return editor.createTopology();
}
