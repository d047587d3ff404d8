import { javaOrder } from '../../../kernel/java-order';
import { First } from './ranking';
import type { Assembly, Stream } from './stream';

/** For `applyAssembly`. It keeps the `n` tuples of each batch with the least `sortField` or, with `reverse`, the greatest. */
export class FirstN implements Assembly {
  private readonly first: First;

  constructor(n: number, sortField: string | null, reverse = false) {
    const compare = sortField === null ? (): number => 0 : javaOrder;
    this.first = new First(n, sortField, { compare }, reverse, 'earlier');
  }

  apply(input: Stream): Stream {
    const fields = input.getOutputFields();
    return input
      .partitionAggregate(fields, this.first, fields)
      .global()
      .partitionAggregate(fields, this.first, fields);
  }
}
