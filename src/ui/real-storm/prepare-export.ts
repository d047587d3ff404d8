import { zipSync } from 'fflate';
import type { Message } from '../../kernel/message';
import { projectOf } from '../../real-storm/export/project';
import type { Surveyor } from '../../real-storm/export/survey-worker';
import surveyWorker from '../../real-storm/export/survey-worker.ts?iife';
import { problemOf, type Files, type Problem } from '../../kernel/source';
import { openSandbox } from '../../runtime/sandbox/sandbox';

export type PreparedExport = { ok: true; zip: File; notes: Message[] } | { ok: false; obstacles: Problem[] };

/** Evaluates the program in a sandbox, for as long as it takes or until `signal` aborts. */
export async function prepareExport(files: Files, signal: AbortSignal): Promise<PreparedExport> {
  signal.throwIfAborted();
  const sandbox = openSandbox<Surveyor>(surveyWorker);
  signal.addEventListener('abort', sandbox.close);
  try {
    const found = await sandbox.remote.survey(files);
    if (!found.ok) return found;
    const { name, files: texts } = projectOf(files, found);
    const encoder = new TextEncoder();
    const entries = Object.entries(texts).map(([path, text]) => [`${name}/${path}`, encoder.encode(text)]);
    const bytes = zipSync(Object.fromEntries(entries)) as Uint8Array<ArrayBuffer>;
    return {
      ok: true,
      zip: new File([bytes], `${name}.zip`, { type: 'application/zip' }),
      notes: found.notes,
    };
  } catch (error) {
    return { ok: false, obstacles: [problemOf(error)] };
  } finally {
    sandbox.close();
  }
}
