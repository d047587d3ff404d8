<!-- A bar of shares, laid end to end. It only illustrates: the figures belong in text beside it. -->
<script lang="ts">
  import type { MeterPart } from './meter-parts';

  const { parts, width = '44px' }: { parts: MeterPart[]; width?: string } = $props();
</script>

<span class="meter" style:width aria-hidden="true">
  {#each parts as { share, tone }, index (index)}
    <span style:width="{Math.round(Math.min(share, 1) * 100)}%" style:background="var(--{tone})"></span>
  {/each}
</span>

<style>
  .meter {
    display: inline-flex;
    flex: none;
    height: var(--meter-height, 6px);
    overflow: hidden;
    border-radius: 3px;
    background: var(--border);
    vertical-align: middle;
  }
</style>
