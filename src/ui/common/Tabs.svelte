<!-- A row of tabs over the panel of the active one. It fills its parent's height, and the panel scrolls. -->
<script lang="ts" generics="Id extends string">
  import { Tabs } from 'bits-ui';
  import type { Snippet } from 'svelte';
  import type { Text } from '../../kernel/message';
  import { say, t } from './language.svelte';

  interface Props {
    label: string;
    /** A count is drawn as a warning badge, and is no part of the tab's name. */
    tabs: readonly { id: Id; label: Text; count?: number }[];
    active: Id;
    children: Snippet<[Id]>;
  }

  let { label, tabs, active = $bindable(), children }: Props = $props();

  let list: HTMLElement | null = $state(null);
  // `active` may be read through a getter that changes with each frame. This changes only with the tab.
  const shown = $derived(active);

  $effect(() => {
    void shown;
    list?.querySelector('[aria-selected="true"]')?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  });

  /** The row has no scroll bar, and most mice cannot scroll sideways. */
  function scrollSideways({ deltaX, deltaY, ctrlKey }: WheelEvent): void {
    if (deltaX === 0 && !ctrlKey) list?.scrollBy({ left: deltaY });
  }
</script>

<Tabs.Root class="tabs" bind:value={() => active, (id) => (active = id as Id)}>
  <Tabs.List aria-label={label} bind:ref={list} onwheel={scrollSideways}>
    {#each tabs as tab (tab.id)}
      <Tabs.Trigger
        value={tab.id}
        title={tab.count ? t('{count, number} active', { count: tab.count }) : undefined}
      >
        {say(tab.label)}
        {#if tab.count}<span class="badge warn" aria-hidden="true">{tab.count}</span>{/if}
      </Tabs.Trigger>
    {/each}
  </Tabs.List>
  {#key active}
    <Tabs.Content value={active}>{@render children(active)}</Tabs.Content>
  {/key}
</Tabs.Root>

<style>
  :global {
    .tabs {
      display: flex;
      flex-direction: column;
      height: 100%;
      min-height: 0;

      > [role='tablist'] {
        display: flex;
        flex: none;
        padding: 0 4px;
        overflow-x: auto;
        box-shadow: inset 0 -1px var(--border);
        scrollbar-width: none;
        /* Choosing a tab brings a part of the next one into reach. */
        scroll-padding-inline: 40px;
        /* A shade at each end that has more tabs beyond it. The covers scroll with the tabs, and uncover it. */
        background:
          linear-gradient(to right, var(--surface) 60%, transparent) left / 40px no-repeat local,
          linear-gradient(to left, var(--surface) 60%, transparent) right / 40px no-repeat local,
          linear-gradient(to right, var(--border-strong), transparent) left / 20px no-repeat,
          linear-gradient(to left, var(--border-strong), transparent) right / 20px no-repeat;

        > [role='tab'] {
          height: 36px;
          border: 0;
          border-radius: 0;
          outline-offset: -3px;
          background: none;
          color: var(--text-muted);

          @media (max-width: 480px) {
            flex: 1 0 auto;
            padding: 0 6px;
          }

          &:hover {
            color: var(--text);
          }

          &[aria-selected='true'] {
            box-shadow: inset 0 -2px var(--accent);
            color: var(--text);
          }
        }
      }

      > [role='tabpanel'] {
        position: relative;
        flex: 1;
        min-height: 0;
        overflow: auto;
        outline-offset: -2px;
      }
    }
  }
</style>
