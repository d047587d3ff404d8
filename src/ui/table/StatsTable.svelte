<!-- A table that sorts and explains itself. A long one is paged, so that drawing it stays cheap. -->
<script lang="ts" generics="Row">
  import { Tooltip } from 'bits-ui';
  import type { TableId } from '../../learn/screen-parts';
  import { t } from '../common/language.svelte';
  import Pager from '../common/Pager.svelte';
  import type { Selection } from '../run/selection.svelte';
  import Cell from './Cell.svelte';
  import { isNumeric, nextSort, reasonOf, sortRows, textOf } from './column';
  import type { Column, Sort } from './column';
  import Heading from './Heading.svelte';

  const PAGE_ROWS = 20;

  interface Props {
    /** Lessons point at a table by it, and may leave out the table or some of its columns. */
    id?: TableId;
    title: string;
    columns: Column<Row>[];
    rows: readonly Row[];
    selection: Selection;
    /** Tells rows apart. By default, the text of the first column. */
    nameOf?: (row: Row) => string;
    /** The previous run's rows, to show beneath this run's. */
    previous?: readonly Row[];
    empty?: string;
  }

  const {
    id,
    title,
    columns: allColumns,
    rows,
    selection,
    nameOf = (row: Row): string => textOf(allColumns[0], row),
    previous = [],
    empty,
  }: Props = $props();
  const titleId = $props.id();

  let sort: Sort | null = $state.raw(null);
  let search = $state('');
  let wantedPage = $state(0);

  const columns = $derived(
    allColumns.filter((column, at) => !id || at === 0 || selection.showsColumn(id, column.id)),
  );
  const long = $derived(rows.length > PAGE_ROWS);
  const found = $derived(long && search ? rows.filter(matchesSearch) : rows);
  const sortColumn = $derived(columns.find((column) => column.id === sort?.id));
  const sorted = $derived.by(() =>
    sort && sortColumn ? sortRows(found, sortColumn, sort.direction) : found,
  );
  const pages = $derived(Math.max(Math.ceil(found.length / PAGE_ROWS), 1));
  const page = $derived(Math.min(wantedPage, pages - 1));
  const shown = $derived(sorted.slice(page * PAGE_ROWS, (page + 1) * PAGE_ROWS));
  const previousByName = $derived(new Map(previous.map((row) => [nameOf(row), row])));
  const reasons = $derived(
    new Set(shown.flatMap((row) => columns.flatMap((one) => reasonOf(one, row) ?? []))),
  );
  const highlights = $derived(columns.map((column) => selection.pointsAt(id, column.id)));

  function matchesSearch(row: Row): boolean {
    const wanted = search.trim().toLowerCase();
    return columns.some((column) => !isNumeric(column) && textOf(column, row).toLowerCase().includes(wanted));
  }

  function sortBy(column: Column<Row>): void {
    sort = nextSort(sort, column);
    wantedPage = 0;
  }
</script>

{#if !id || selection.showsTable(id)}
  <section>
    <header>
      <h3 id={titleId}>{title}</h3>
      <p class="reasons muted">
        {#each reasons as reason (reason)}<span>{reason}</span>{/each}
      </p>
      {#if long}
        <input
          class="small"
          type="search"
          placeholder={t('Search')}
          aria-label={t('Search {name}', { name: title })}
          bind:value={search}
          oninput={() => (wantedPage = 0)}
        />
        <Pager
          label={t('Pages of {name}', { name: title })}
          {page}
          {pages}
          onturn={(to) => (wantedPage = to)}
        />
      {/if}
    </header>
    <div class="scroller">
      <Tooltip.Provider delayDuration={300}>
        <table aria-labelledby={titleId}>
          <thead>
            <tr>
              {#each columns as column, at (column.id)}
                <Heading
                  {column}
                  {rows}
                  {nameOf}
                  direction={column === sortColumn ? sort?.direction : undefined}
                  highlighted={highlights[at]}
                  onsort={() => sortBy(column)}
                />
              {/each}
            </tr>
          </thead>
          <tbody>
            {#each shown as row, index (index)}
              {const before = $derived(previousByName.get(nameOf(row)))}
              <tr>
                {#each columns as column, at (column.id)}
                  <Cell {column} {row} {before} highlighted={highlights[at]} />
                {/each}
              </tr>
            {:else}
              <tr>
                <td class="muted" colspan={columns.length}>
                  {rows.length ? t('Nothing matches.') : (empty ?? t('Nothing yet.'))}
                </td>
              </tr>
            {/each}
          </tbody>
        </table>
      </Tooltip.Provider>
    </div>
  </section>
{/if}

<style>
  section {
    --cell-padding: 6px;
    min-width: 0;
    container-type: inline-size;
  }

  header {
    display: flex;
    align-items: center;
    gap: 8px;
    padding: 0 var(--cell-padding);
    font-size: var(--text-sm);
  }

  h3 {
    align-self: baseline;
    white-space: nowrap;
  }

  .reasons {
    flex: 1;
    font-size: var(--text-xs);
  }

  .reasons span {
    margin-left: 8px;
  }

  .reasons span::before {
    color: var(--accent);
    content: '*\a0' / '';
  }

  input {
    width: 120px;
  }

  .scroller {
    position: relative;
    overflow-x: auto;
    isolation: isolate;
  }

  /* When the table scrolls sideways, each row keeps its name. */
  tr > :global(:first-child:not(.highlighted)) {
    position: sticky;
    z-index: 1;
    left: 0;
    background: var(--surface);
  }

  tbody tr:hover > :global(:first-child:not(.highlighted)) {
    background: var(--surface-sunken);
  }

  td {
    padding-inline: var(--cell-padding);
  }

  /* In a narrow pane the columns close up, but never so far that figures touch: past that, it scrolls. */
  @container (max-width: 680px) {
    header,
    .scroller {
      --cell-padding: 5px;
    }
  }
</style>
