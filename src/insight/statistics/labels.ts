/** Windows, uptimes, executors and errors in Storm UI's notation. */
import { msg, type Text } from '../../kernel/message';
import type { TaskRange } from '../../storm/graph';
import { ALL_TIME, WINDOWS } from './windows';
import type { StatsWindow } from './windows';

export interface WindowLabel {
  window: StatsWindow;
  windowPretty: string;
}

export interface Uptime {
  uptime: string;
  uptimeSeconds: number;
}

/** 3725 as "1h 2m 5s". */
function prettySeconds(seconds: number): string {
  const parts = [
    [Math.floor(seconds / 86400), 'd'],
    [Math.floor(seconds / 3600) % 24, 'h'],
    [Math.floor(seconds / 60) % 60, 'm'],
    [seconds % 60, 's'],
  ];
  const first = parts.findIndex(([amount]) => amount !== 0);
  return parts
    .slice(first)
    .map((part) => part.join(''))
    .join(' ');
}

export function uptimeOf(ms: number): Uptime {
  const uptimeSeconds = Math.floor(ms / 1000);
  return { uptime: prettySeconds(uptimeSeconds), uptimeSeconds };
}

export function prettyWindow(window: StatsWindow): string {
  // eslint-disable-next-line teacup/no-loose-text -- It is a value in Storm's REST reply.
  return window === ALL_TIME ? 'All time' : prettySeconds(Number(window));
}

/** For the screen. */
export function windowName(window: StatsWindow): Text {
  return window === ALL_TIME ? msg('All time') : prettyWindow(window);
}

export function perWindow<Figures>(figures: (window: StatsWindow) => Figures): (WindowLabel & Figures)[] {
  return WINDOWS.map((window) => ({ window, windowPretty: prettyWindow(window), ...figures(window) }));
}

export function executorId([first, last]: TaskRange): string {
  return `[${first}-${last}]`;
}
