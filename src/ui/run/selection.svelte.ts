import { ENTRY_FILE, type SourceLocation } from '../../kernel/source';
import type { ControlId, ScreenParts, TableId } from '../../learn/screen-parts';

export type TabId =
  | 'storm-ui'
  | 'streaming'
  | 'tuning'
  | 'cluster'
  | 'tuples'
  | 'batches'
  | 'state'
  | 'debugger'
  | 'world'
  | 'findings'
  | 'lab'
  | 'log';

/** `tabs` is the pane that holds the views of `TabId`. */
export type PaneId = 'lesson' | 'code' | 'graph' | 'tabs';

/** What a lesson's text points at: a node by component id, a table's column by its id, or a store by its name. */
export interface Highlight {
  kind: 'node' | 'column' | 'store';
  name: string;
  /** The one table that is meant. */
  table?: string;
}

function isAmong(id: string, listed: readonly string[] | undefined): boolean {
  return listed?.includes(id) ?? true;
}

/** What the user is looking at, shared by the panels of one run. */
export class Selection {
  /** The component whose page is open, or null for the topology's. */
  component: string | null = $state(null);
  /** Whose state the State tab shows: a component's id, or that of another of its subjects. */
  stateOf: string | null = $state(null);
  /** The id of the chart that is drawn large. */
  chart: string | null = $state(null);
  /** The tree in the inspector. */
  tree: number | null = $state(null);
  /** The file in the editor. */
  file: string = $state(ENTRY_FILE);
  /** Where panes are tabs, as on a phone, the one in front. */
  pane: PaneId = $state('code');
  /** Where panes are side by side, whether the graph has the editor's room too. */
  codeHidden: boolean = $state(false);
  /** Whether the graph has the whole screen. */
  presenting: boolean = $state(false);
  /** The graph's two switches. */
  showAckers: boolean = $state(false);
  byWorker: boolean = $state(false);
  /** Whether a Trident topology is drawn as its operations, or as the bolts that they became. */
  asWritten: boolean = $state(true);
  highlight: Highlight | null = $state.raw(null);
  /** What a lesson has taught so far. Where a list is given, the screen leaves out the rest of that kind. */
  only: Partial<ScreenParts> = $state.raw({});
  /** The tabs that are on offer, so that nothing leads to one that is not. */
  tabs: readonly TabId[] | undefined = $state.raw();
  /** A request to the editor, which clears it. */
  revealed: { location: SourceLocation; focus: boolean } | null = $state.raw(null);

  #tab: TabId = $state('storm-ui');

  get tab(): TabId {
    return this.#tab;
  }

  set tab(tab: TabId) {
    this.#tab = tab;
    this.pane = 'tabs';
  }

  /** Lets go of all that belonged to one program. */
  reset(): void {
    this.component = this.stateOf = this.chart = this.highlight = null;
    this.file = ENTRY_FILE;
  }

  pointsAt(table: TableId | undefined, column: string): boolean {
    const { highlight } = this;
    return highlight?.kind === 'column' && highlight.name === column && (highlight.table ?? table) === table;
  }

  /** What a lesson points at is shown whether or not it was listed. So it is with columns. */
  showsTable(table: TableId): boolean {
    return isAmong(table, this.only.tables) || this.highlight?.table === table;
  }

  showsColumn(table: TableId | undefined, column: string): boolean {
    return isAmong(column, this.only.columns) || this.pointsAt(table, column);
  }

  showsTab(tab: TabId): boolean {
    return isAmong(tab, this.tabs);
  }

  /** Whether a lesson has chosen which controls are shown. */
  get picksControls(): boolean {
    return this.only.controls !== undefined;
  }

  showsControl(control: ControlId): boolean {
    return isAmong(control, this.only.controls);
  }

  /** Scrolls the editor to a line. With `focus`, also takes the user there. */
  reveal(location: SourceLocation, { focus = false }: { focus?: boolean } = {}): void {
    this.revealed = { location, focus };
    if (focus) this.showCode();
  }

  showCode(): void {
    this.pane = 'code';
    this.codeHidden = false;
  }

  /** Opens a component's page, or its state if that tab is in front, and shows its class in the editor. */
  openComponent(id: string, location: SourceLocation | null = null): void {
    this.component = this.stateOf = id;
    this.tab = this.#tab === 'state' ? 'state' : 'storm-ui';
    if (location) this.reveal(location);
  }

  openState(id: string): void {
    this.stateOf = id;
    this.tab = 'state';
  }

  openTree(id: number): void {
    this.tree = id;
    this.tab = 'tuples';
  }
}
