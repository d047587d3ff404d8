/** Reads data files on a thread of their own, since a large one takes long enough to hold up typing. */
import { wrap, type Remote } from 'comlink';
import type { Summary, summarise } from '../../runtime/data/summary';
import SummaryWorker from './summary-worker?worker';

/** The preview and the editor's types ask about the same few texts. */
const KEPT = 8;

let reader: { worker: Worker; remote: Remote<typeof summarise> } | null = null;
let latest: { file: string; text: string; summary: Promise<Summary> }[] = [];

function startReader(): NonNullable<typeof reader> {
  const worker = new SummaryWorker();
  worker.addEventListener('error', () => ([reader, latest] = [null, []]));
  return { worker, remote: wrap(worker) };
}

/** Not a race with one promise of failure: while that was pending, it would keep every answer in memory. */
function read(file: string, text: string): Promise<Summary> {
  const { worker, remote } = (reader ??= startReader());
  return new Promise((resolve, reject) => {
    worker.addEventListener('error', reject);
    remote(file, text)
      .then(resolve, reject)
      .finally(() => worker.removeEventListener('error', reject));
  });
}

/** Rejects only if the thread cannot be started. */
export function summaryOf(file: string, text: string): Promise<Summary> {
  const known = latest.find((one) => one.file === file && one.text === text);
  if (known) return known.summary;
  const summary = read(file, text);
  latest = [{ file, text, summary }, ...latest.filter((one) => one.file !== file)].slice(0, KEPT);
  return summary;
}
