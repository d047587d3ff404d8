<script lang="ts">
  import type { LucideIcon } from '@lucide/svelte';
  import type { Snippet } from 'svelte';

  interface Props {
    icon: LucideIcon;
    /** Its accessible name. */
    label: string;
    kind: string;
    name: string;
    setting?: Snippet;
    children: Snippet;
  }

  const { icon: Icon, label, kind, name, setting, children }: Props = $props();
</script>

<section aria-label={label}>
  <header>
    <Icon size={14} />
    <h2><span class="muted">{kind}</span> {name}</h2>
    {@render setting?.()}
  </header>
  {@render children()}
</section>

<style>
  section {
    display: flex;
    flex-direction: column;
    gap: 8px;
    padding: 8px 12px 12px;
    border: 1px solid var(--border);
    border-radius: var(--radius-lg);
  }

  /* Scrolled down to its entries, a card still says which store they are of. */
  header {
    position: sticky;
    z-index: 2;
    top: 0;
    background: var(--surface);
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 6px;
  }

  h2 {
    flex: 1;
    overflow-wrap: anywhere;
  }

  h2 span {
    font-weight: 400;
  }
</style>
