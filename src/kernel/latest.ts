const USES_OF_A_CELL = 64;

/** Not a literal. Once many objects of one literal have lived long, V8 makes the rest in the old generation. */
class Cell<T> {
  constructor(public value: T | null) {}
}

/**
 * A variable for a stream of short-lived objects. The garbage collector keeps a note of each new object that is stored
 * in an old one, which is slow. So the value lies in a cell, which is replaced before it can grow old.
 */
export class Latest<T> {
  private cell = new Cell<T>(null);
  private uses = 0;

  get value(): T | null {
    return this.cell.value;
  }

  set value(value: T) {
    if (--this.uses > 0) this.cell.value = value;
    else this.renew(value);
  }

  clear(): void {
    this.cell.value = null;
  }

  private renew(value: T): void {
    this.cell = new Cell(value);
    this.uses = USES_OF_A_CELL;
  }
}
