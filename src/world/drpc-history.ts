import { cut } from '../kernel/strings';
import type { DrpcAnswer, DrpcRequest } from './drpc-requests';

/** Of the program's own requests. All that were sent by hand are kept, and whole. */
const KEPT_REQUESTS = 1000;
const LONGEST_KEPT_TEXT = 10_000;

function textsOf({ args, isCut, result }: DrpcRequest, longest: number): Partial<DrpcRequest> {
  return {
    args: cut(args, longest),
    isCut: isCut || args.length > longest,
    result: result && cut(result, longest),
  };
}

/** What the DRPC server has been asked, and what it answered. */
export class DrpcHistory {
  answered = 0;
  failed = 0;
  private readonly byHand: DrpcRequest[] = [];
  private readonly byProgram: DrpcRequest[] = [];

  add(request: DrpcRequest): void {
    if (request.byHand) this.byHand.push(request);
    else if (this.byProgram.push(request) > KEPT_REQUESTS) this.byProgram.shift();
  }

  end(request: DrpcRequest, answer: DrpcAnswer, endedMs: number): void {
    if ('result' in answer) this.answered++;
    else this.failed++;
    Object.assign(request, answer, { endedMs });
    if (!request.byHand) Object.assign(request, textsOf(request, LONGEST_KEPT_TEXT));
  }

  find(id: number): DrpcRequest | undefined {
    const hasId = (request: DrpcRequest): boolean => request.id === id;
    return this.byProgram.findLast(hasId) ?? this.byHand.findLast(hasId);
  }

  /** Copies of up to `count` of each kind, oldest first. */
  latest(count: number, longestText = Infinity): DrpcRequest[] {
    return [...this.byHand.slice(-count), ...this.byProgram.slice(-count)]
      .sort((one, other) => one.id - other.id)
      .map((request) => ({ ...request, ...textsOf(request, longestText) }));
  }
}
