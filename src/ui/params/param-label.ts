import { msg, type Text } from '../../kernel/message';
import { changeNamed } from '../../world/change';
import type { Params } from '../../world/param-values';

/** A parameter's own name, or words for one such as `executors:save`. */
export function paramLabel(name: string): Text {
  const change = changeNamed(name);
  if (!change) return name;
  const { what, of } = change;
  switch (what) {
    case 'executors':
      return msg('Executors of {of}', { of });
    case 'maxPending':
      return msg('Max pending of {of}', { of });
    case 'rate':
      return msg('Rate of {of}', { of });
    case 'partitions':
      return msg('Partitions of {of}', { of });
    case 'repartition':
      return msg('Partitions for {of}', { of: of.replace(/:\d+$/, '') });
    case 'connections':
      return msg('Connections of {of}', { of });
    case 'cores':
      return msg('Cores');
    case 'batchInterval':
      return msg('Batch interval in ms');
    case 'cluster':
      if (of === 'nodes') return msg('Nodes');
      if (of === 'slots') return msg('Slots of each node');
      return of === 'cores' ? msg('Cores of each node') : msg('Mbps of each node');
    case 'setting':
      return of === 'topology.workers' ? msg('[setting] Workers') : of;
  }
}

/** "Executors of save = 8 and rate = 500". */
export function setupText(params: Params): Text {
  const parts = Object.entries(params).map(([name, value]) =>
    msg('{name} = {value}', { name: paramLabel(name), value: String(value) }),
  );
  return msg('{parts}', { parts });
}
