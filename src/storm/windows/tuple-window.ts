import { showAs } from '../../kernel/inspect/holder';
import type { Tuple } from '../api/tuple';
import type { Window } from './window-contents';

export type Refuse = (method: string) => never;

/** What a windowed bolt is given. Its methods are its own fields, so that they can be handed on without it. */
export class TupleWindow {
  readonly #window: Window;
  readonly #lengthMs: number | null;
  readonly #refuse: Refuse | null;

  /** `refuse` is for a window that does not tell what is new or expired. */
  constructor(window: Window, lengthMs: number | null, refuse: Refuse | null) {
    this.#refuse = refuse;
    this.#window = window;
    this.#lengthMs = lengthMs;
  }

  /** Each part by the name of the method that gives it. The debugger reads these, since a program could replace a method. */
  static partsOf(view: TupleWindow): Record<string, unknown> {
    const { all, fresh, expired, endMs } = view.#window;
    const startMs = view.#startMs;
    return {
      get: all(),
      ...(!view.#refuse && { getNew: fresh, getExpired: expired }),
      getStartTimestamp: startMs,
      getEndTimestamp: endMs,
    };
  }

  get #startMs(): number | null {
    return this.#lengthMs === null ? null : this.#window.endMs - this.#lengthMs;
  }

  get = (): Tuple[] => this.#window.all();
  getIter = (): IterableIterator<Tuple> => this.#window.all().values();
  getNew = (): Tuple[] => this.#refuse?.('getNew') ?? this.#window.fresh;
  getExpired = (): Tuple[] => this.#refuse?.('getExpired') ?? this.#window.expired;
  getStartTimestamp = (): number | null => this.#startMs;
  getEndTimestamp = (): number => this.#window.endMs;
}

showAs(TupleWindow, TupleWindow.partsOf);
