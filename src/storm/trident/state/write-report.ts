import { isObject } from '../../../kernel/contents';
import { javaHash } from '../../../kernel/java-hash';
import { preview, show } from '../../../kernel/text';
import { announce } from '../../../world/announce';
import type { Value } from '../../api/tuple';
import type { MapKind, TridentEvent } from '../events';

const SAMPLED_KEYS = 4;

function shown(stored: Value, kind: MapKind): string {
  return preview(kind === 'non-transactional' || stored === null ? stored : { ...stored });
}

function keyShown(key: Value[]): string {
  return preview(key.length === 1 ? key[0] : key);
}

/** The places of the keys with the least hashes, so that each attempt at a batch picks the same. */
function sampleOf(keys: Value[][]): number[] {
  const hashes = keys.map(javaHash);
  const places: number[] = [];
  hashes.forEach((hash, place) => {
    let rank = places.length;
    while (rank > 0 && hash < hashes[places[rank - 1]]) rank--;
    if (rank === SAMPLED_KEYS) return;
    places.splice(rank, 0, place);
    if (places.length > SAMPLED_KEYS) places.pop();
  });
  return places;
}

/** Tells the view of batches what one `multiUpdate` did. */
export class WriteReport {
  private replayedKeys = 0;
  private changedInPlace: string | null = null;
  private readonly sample: { place: number; before: string }[];
  /** The key that is being updated, with the text of a `prev` that may prove to be changed in place. */
  private suspect: { key: Value[]; prev: object; text: string } | null = null;

  /** It looks before the update, which may change the stored objects themselves. */
  constructor(
    private readonly map: MapKind,
    private readonly txid: number | null,
    private readonly keys: Value[][],
    stored: Value[],
  ) {
    this.sample = sampleOf(keys).map((place) => ({ place, before: shown(stored[place], map) }));
  }

  beforeReplay(key: Value[], { prev, curr }: Value): void {
    this.replayedKeys++;
    if (this.map === 'opaque' && isObject(prev) && show(prev) === show(curr))
      this.suspect = { key, prev, text: show(prev) };
  }

  afterReplay(): void {
    const { suspect } = this;
    if (suspect && show(suspect.prev) !== suspect.text) this.changedInPlace ??= keyShown(suspect.key);
    this.suspect = null;
  }

  /** It is told before the write, which takes effect even if the worker dies while it waits. */
  begin(stored: Value[]): void {
    const { map, txid, keys, replayedKeys, changedInPlace } = this;
    if (txid === null) return;
    const sample = this.sample.map(({ place, before }) => ({
      key: keyShown(keys[place]),
      before,
      after: shown(stored[place], map),
    }));
    announce<TridentEvent>({ kind: 'write', map, keys: keys.length, replayedKeys, changedInPlace, sample });
  }

  end(): void {
    if (this.txid !== null) announce<TridentEvent>({ kind: 'written' });
  }
}
