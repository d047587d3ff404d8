<script lang="ts">
  import { Popover } from 'bits-ui';
  import type { Snippet } from 'svelte';

  interface Props {
    /** Names the panel. */
    label: string;
    /** Draws the button, which must spread these attributes: `<button {...attributes}>`. */
    trigger: Snippet<[attributes: Record<string, unknown>]>;
    align?: 'start' | 'center' | 'end';
    children: Snippet;
  }

  const { label, trigger, align = 'start', children }: Props = $props();

  /** In the middle of a word, Escape is meant for the input method. */
  function stayForInputMethod(event: KeyboardEvent): void {
    if (event.isComposing) event.preventDefault();
  }
</script>

<Popover.Root>
  <Popover.Trigger>
    {#snippet child({ props })}{@render trigger(props)}{/snippet}
  </Popover.Trigger>
  <Popover.Portal>
    <Popover.Content
      class="floating popover"
      role="dialog"
      aria-label={label}
      {align}
      sideOffset={6}
      collisionPadding={8}
      onEscapeKeydown={stayForInputMethod}
    >
      {@render children()}
    </Popover.Content>
  </Popover.Portal>
</Popover.Root>

<style>
  :global(.popover) {
    max-width: min(420px, calc(100vw - 16px));
    max-height: var(--bits-popover-content-available-height);
    padding: 12px;
    overflow: auto;
  }
</style>
