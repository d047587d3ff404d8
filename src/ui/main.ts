import './theme.css';
import './base.css';
import './theme.svelte';
import { mount } from 'svelte';
import { isEmbedAddress } from '../workspace/addresses';
import { FIRST_EXAMPLE } from '../workspace/examples/first-example';
import App from './App.svelte';
import NotLoaded from './hosting/NotLoaded.svelte';
import { preparePage } from './hosting/prepare-page';
import { openInReadersLanguage } from './language/choice';
import { browserPlaces } from './workspace/browser-places';
import { WorkspaceState } from './workspace/workspace-state.svelte';

void Promise.all([preparePage(), openInReadersLanguage()]).then(async () => {
  const target = document.body;
  if (isEmbedAddress(location.href)) {
    const embed = await import('./embed/Embed.svelte').catch(() => null);
    mount(embed?.default ?? NotLoaded, { target });
  } else {
    mount(App, { target, props: { workspace: await WorkspaceState.open(FIRST_EXAMPLE, browserPlaces()) } });
  }
});
