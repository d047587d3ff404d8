import { MediaQuery } from 'svelte/reactivity';
import { reader } from './common/language.svelte';
import { Preference } from './common/preference.svelte';

const KEY_COLORS = 8;

const COLORS = [
  'surface',
  'surfaceSunken',
  'surfaceRaised',
  'surfaceHover',
  'border',
  'borderStrong',
  'wire',
  'text',
  'textMuted',
  'accent',
  'accentSoft',
  'ok',
  'warn',
  'fail',
] as const;

type Colors = Record<(typeof COLORS)[number], string>;

/** The tokens of theme.css, for code that paints outside CSS. */
export type Palette = Colors & { keys: string[]; fontSans: string; fontMono: string };

/** Puts the page in a theme, and reads back the colours that it then has. */
function applyTheme(dark: boolean): Palette {
  document.documentElement.dataset.theme = dark ? 'dark' : 'light';
  const style = getComputedStyle(document.documentElement);
  const token = (name: string): string =>
    style.getPropertyValue(`--${name.replace(/[A-Z]/, '-$&').toLowerCase()}`);
  // The minifier writes #ffffff as #fff, which Monaco refuses and to which no alpha can be appended.
  const color = (name: string): string => token(name).replace(/^#(.)(.)(.)$/, '#$1$1$2$2$3$3');
  return {
    ...(Object.fromEntries(COLORS.map((name) => [name, color(name)])) as Colors),
    keys: Array.from({ length: KEY_COLORS }, (_, index) => color(`key-${index}`)),
    fontSans: token('fontSans'),
    fontMono: token('fontMono'),
  };
}

/** Follows the system until the user chooses. Read `palette` in an effect to repaint when the theme changes. */
class Theme {
  private readonly systemDark = new MediaQuery('prefers-color-scheme: dark');
  private readonly choice = new Preference('theme', ['system', 'light', 'dark']);

  readonly dark: boolean = $derived(
    this.choice.value === 'system' ? this.systemDark.current : this.choice.value === 'dark',
  );
  readonly palette: Palette = $derived.by(() => {
    // A language has fonts of its own.
    void reader.translation;
    return applyTheme(this.dark);
  });

  toggle(): void {
    const dark = !this.dark;
    this.choice.value = dark === this.systemDark.current ? 'system' : dark ? 'dark' : 'light';
  }
}

export const theme = new Theme();

$effect.root(() => {
  $effect(() => void theme.palette);
});
