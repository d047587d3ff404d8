/** DRPC requests as plain data: the calls that the server takes, and what the page and the report see. */

/** Storm's kinds of `DRPCExecutionException`, each with Storm's own message. */
export const DRPC_ERRORS = {
  /* eslint-disable teacup/no-loose-text -- Storm's protocol */
  INTERNAL_ERROR: 'Internal Error: No Result and No Exception',
  SERVER_SHUTDOWN: 'Server Shutting Down',
  SERVER_TIMEOUT: 'Timed Out',
  FAILED_REQUEST: 'Request failed',
  /* eslint-enable teacup/no-loose-text */
} as const;

export type DrpcError = keyof typeof DRPC_ERRORS;

export type DrpcAnswer = { result: string } | { error: DrpcError };

export type DrpcCall =
  /** Answered with a `DrpcAnswer`. */
  | { method: 'execute'; function: string; args: string }
  /** Answered as soon as a request is waiting. It takes none, so a spout that is held back keeps none from the others. */
  | { method: 'watch'; function: string }
  /** Answered with a `Fetched`. */
  | { method: 'fetch'; function: string; task: number; most: number }
  | { method: 'result'; id: number; result: string | null }
  | { method: 'fail'; id: number }
  | { method: 'close' }
  // Storm's server hears neither of these. They change no answer, and only let Teacup say where a request is.
  | { method: 'traced'; id: number; tree: number }
  | { method: 'acked'; id: number };

export interface Fetched {
  requests: Pick<DrpcRequest, 'id' | 'args' | 'byHand'>[];
  hasMore: boolean;
}

/** Times are on the run clock. */
export interface DrpcRequest {
  id: number;
  function: string;
  args: string;
  /** Whether `args` is only the start of a longer text. */
  isCut: boolean;
  /** Whether an action sent it, and not the program. */
  byHand: boolean;
  sentMs: number;
  /** The spout task that took it from the server, and when. */
  fetched: { task: number; atMs: number } | null;
  /** Its tree, if that is traced. */
  tree: number | null;
  ackedMs: number | null;
  /** Once it has ended, it has either a result or an error. */
  endedMs: number | null;
  result: string | null;
  error: DrpcError | null;
}

/** The server as the findings see it. It is not a copy. */
export interface DrpcState {
  functions: ReadonlySet<string>;
  /** The tasks that have come for requests. */
  spoutTasks: ReadonlySet<number>;
  timeoutMs: number;
  /** By id, oldest first. */
  open: ReadonlyMap<number, DrpcRequest>;
}

export interface DrpcView {
  functions: string[];
  timeoutMs: number;
  isClosed: boolean;
  answered: number;
  failed: number;
  /** Sent, and not yet ended. */
  waiting: number;
  /** The latest ones, oldest first. */
  requests: DrpcRequest[];
}
