<!-- A piece of a lesson's text. A pack's is a stranger's, so only these tags and addresses get through. -->
<script lang="ts" module>
  import purifier from 'dompurify';

  /* eslint-disable teacup/no-loose-text -- These are the names of tags. */
  const ALLOWED = {
    ALLOWED_TAGS:
      'a blockquote br code del dfn em h3 h4 hr i li ol p pre span strong table tbody td th thead tr ul wbr'.split(
        ' ',
      ),
    ALLOWED_ATTR: ['align', 'class', 'href', 'rel', 'start', 'role', 'style', 'tabindex', 'target'],
    ADD_URI_SAFE_ATTR: ['align', 'rel', 'start', 'tabindex', 'target'],
    ALLOWED_URI_REGEXP: /^(https?|mailto):/i,
  };
  /* eslint-enable teacup/no-loose-text */
</script>

<script lang="ts">
  const { html, inline = false }: { html: string; inline?: boolean } = $props();

  /** The lesson's title is the only larger heading. */
  const nested = $derived(html.replace(/(?<=<\/?)h[12]\b/g, 'h3').replace(/(?<=<\/?)h[56]\b/g, 'h4'));
</script>

<!-- eslint-disable svelte/no-at-html-tags -->
<svelte:element this={inline ? 'span' : 'div'} class="prose">
  {@html purifier.sanitize(nested, ALLOWED)}
</svelte:element>

<style>
  div.prose {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.75em;
  }

  .prose :global {
    code {
      padding: 1px 3px;
      border-radius: 4px;
      background: color-mix(in srgb, var(--text) 7%, transparent);
      font-size: 0.9em;
      overflow-wrap: anywhere;
    }

    pre {
      margin: 0;
      padding: 10px 12px;
      border: 1px solid var(--border);
      border-radius: var(--radius);
      background: var(--surface-sunken);
      line-height: 1.5;
      white-space: pre-wrap;

      code {
        padding: 0;
        background: none;
        font-size: inherit;
      }

      span {
        --hang: calc(var(--indent) + 2ch);
        display: block;
        padding-left: var(--hang);
        text-indent: calc(-1 * var(--hang));
      }
    }

    pre i {
      font-style: normal;
    }

    .keyword {
      color: var(--accent);
    }

    .literal {
      color: var(--ok);
    }

    .comment {
      color: var(--text-muted);
    }

    ul,
    ol {
      margin: 0;
      padding-left: 1.4em;
    }

    blockquote {
      margin: 0;
      padding-left: 12px;
      border-left: 3px solid var(--border-strong);
    }

    strong,
    dfn {
      font-style: normal;
      font-weight: 600;
    }

    th,
    td {
      padding-inline: 4px;
    }

    [role='button'] {
      color: var(--accent);
      font-weight: 500;
      text-decoration: underline dotted;
      text-underline-offset: 3px;
      cursor: pointer;

      &:hover {
        text-decoration-style: solid;
      }

      /* There are many of these, and they only explain. */
      &[data-kind='term'] {
        color: inherit;
        font: inherit;
        text-decoration-color: var(--border-strong);
        cursor: help;
      }
    }
  }
</style>
